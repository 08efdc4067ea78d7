"""What can be wrong with a board of any game, and what can be in doubt."""

from triptych.core._problems import QT_TRANSLATE_NOOP, Problem, ProblemError


class UnplayableError(ProblemError):
    """The board was read well, but its game cannot be played to the end."""


class ReadingProblem(Problem):
    CANNOT_READ = QT_TRANSLATE_NOOP("Problem", "Cannot read {name}: {reason}.")
    TOO_LONG = QT_TRANSLATE_NOOP(
        "Problem", "This is too long to read: it is larger than {megabytes} MB."
    )
    TOO_MUCH = QT_TRANSLATE_NOOP("Problem", "There are far too many rows or cells for a board.")
    NO_BOARD = QT_TRANSLATE_NOOP(
        "Problem", "There is no board here: no game code, and no rows of numbers."
    )
    BAD_CODE = QT_TRANSLATE_NOOP(
        "Problem", "This is not a game code like 3x3:8,3,7,2,4,6,1,0,5 or 2x2c2-lines-0:1122."
    )
    MANY_CODES = QT_TRANSLATE_NOOP("Problem", "There are several game codes here; give just one.")
    CODE_LENGTH = QT_TRANSLATE_NOOP(
        "Problem", "The code has the wrong number of cells: {found} instead of {wanted}."
    )
    BAD_CELL = QT_TRANSLATE_NOOP("Problem", "Row {row}: '{cell}' is not a tile or a stone.")
    ROW_LENGTH = QT_TRANSLATE_NOOP(
        "Problem", "Row {row} has the wrong number of cells: {found} instead of {wanted}."
    )


class Doubt(Problem):
    """A warning about a text that can be read in two ways."""

    SIZE_OR_ROW = QT_TRANSLATE_NOOP(
        "Problem",
        "Line {line} was read as a row. If it is the board's size instead, delete that line.",
    )
    HEADING_OR_ROW = QT_TRANSLATE_NOOP(
        "Problem",
        "Line {line} was read as a row. If it is a heading, delete it, and any row numbers too.",
    )
    HEADING = QT_TRANSLATE_NOOP(
        "Problem", "Line {line} was read as a heading, not as a row of the board."
    )
    INDEX_OR_CELLS = QT_TRANSLATE_NOOP(
        "Problem",
        "The first column was read as part of the board. If it only numbers the rows, delete it.",
    )
    INDEX = QT_TRANSLATE_NOOP(
        "Problem", "The first column was read as the rows' numbers, not as part of the board."
    )
    ONE_OR_TWO_BOARDS = QT_TRANSLATE_NOOP(
        "Problem",
        "All the rows were read as one board. If line {line} starts a second board after the "
        "blank line, open each board alone.",
    )
    FIRST_BOARD = QT_TRANSLATE_NOOP(
        "Problem", "A second board starts at line {line}. Only the first board was read."
    )
    FOLDED = QT_TRANSLATE_NOOP(
        "Problem", "All the cells are in one line, so they were read as a square board."
    )
