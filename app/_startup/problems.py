"""What can keep the program from starting."""

from triptych.core._problems import QT_TRANSLATE_NOOP, Problem


class StartProblem(Problem):
    DATA_DIR_IS_FILE = QT_TRANSLATE_NOOP("Problem", "--data-dir: {path} is a file, not a folder")
    NO_DATA_DIR = QT_TRANSLATE_NOOP("Problem", "--data-dir: cannot make {path} ({reason})")
    CRASH = QT_TRANSLATE_NOOP(
        "Problem", "Something went wrong. Your saved games are safe. The details are in {path}."
    )
    UNLOGGED_CRASH = QT_TRANSLATE_NOOP(
        "Problem", "Something went wrong ({reason}). Your saved games are safe."
    )
