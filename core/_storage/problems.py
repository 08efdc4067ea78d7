"""What can be wrong with the user's stored files."""

from triptych.core._problems import QT_TRANSLATE_NOOP, Problem


class StorageProblem(Problem):
    DAMAGED_FILE = QT_TRANSLATE_NOOP("Problem", "A damaged file was set aside as {name}.")
    DAMAGED_IN_PLACE = QT_TRANSLATE_NOOP("Problem", "The file {name} is damaged, and was skipped.")
    UNREADABLE = QT_TRANSLATE_NOOP(
        "Problem", "Some of your games cannot be read from {path} ({reason})."
    )
    NEWER_FILE = QT_TRANSLATE_NOOP(
        "Problem", "The file {name} is from a newer Triptych, and was left untouched."
    )
    CANNOT_SAVE = QT_TRANSLATE_NOOP(
        "Problem", "Games cannot be saved: {reason}. You can go on playing."
    )
