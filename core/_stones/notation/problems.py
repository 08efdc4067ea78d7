"""What can be wrong with a board of stones as it was written."""

from triptych.core._problems import QT_TRANSLATE_NOOP, Problem


class StonesProblem(Problem):
    SIZE = QT_TRANSLATE_NOOP(
        "Problem", "Boards of stones go from 2x2 to 20x20, and this is {size}."
    )
    COLOUR_COUNT = QT_TRANSLATE_NOOP("Problem", "Stones come in 2 to 9 colours, not {found}.")
    UNKNOWN_RULES = QT_TRANSLATE_NOOP("Problem", "There are no rules called '{name}'.")
    BAD_SEED = QT_TRANSLATE_NOOP(
        "Problem", "The code's seed, the number just before the colon, is too large."
    )
    COLOUR_RANGE = QT_TRANSLATE_NOOP(
        "Problem", "Row {row}: there is no colour {colour}; colours go from 1 to {last}."
    )
    FLOATING = QT_TRANSLATE_NOOP("Problem", "Row {row}: a stone floats above an empty cell.")
    OPEN_COLUMN = QT_TRANSLATE_NOOP(
        "Problem",
        "Column {column} is empty, but under the rules '{name}' the other columns would slide "
        "over to fill it.",
    )
    NO_STONES = QT_TRANSLATE_NOOP("Problem", "The board has no stones.")
