"""What can be wrong with a board or with moves."""

from triptych.core._problems import QT_TRANSLATE_NOOP, Problem


class ReadingProblem(Problem):
    CANNOT_READ = QT_TRANSLATE_NOOP("Problem", "Cannot read {name}: {reason}.")
    TOO_LONG = QT_TRANSLATE_NOOP("Problem", "The input is larger than {megabytes} MB.")
    TOO_MANY_ROWS = QT_TRANSLATE_NOOP(
        "Problem", "There are far too many rows for a board: {found}."
    )
    NO_BOARD = QT_TRANSLATE_NOOP("Problem", "Found neither a game code nor rows of numbers.")
    BAD_CODE = QT_TRANSLATE_NOOP(
        "Problem", "This is not a game code like 3x3:8,3,7,2,4,6,1,0,5 or 2x2c2-lines-0:1122."
    )
    MANY_CODES = QT_TRANSLATE_NOOP("Problem", "There are several game codes here; give just one.")
    CODE_LENGTH = QT_TRANSLATE_NOOP(
        "Problem", "The code has the wrong number of cells: {found} instead of {wanted}."
    )
    UNKNOWN_RULES = QT_TRANSLATE_NOOP("Problem", "There is no rule set called '{name}'.")
    OTHER_RULES = QT_TRANSLATE_NOOP(
        "Problem", "The code is for {found}, which contradicts --rules {wanted}."
    )
    BAD_SEED = QT_TRANSLATE_NOOP("Problem", "The code's refill seed is too large.")
    BAD_CELL = QT_TRANSLATE_NOOP("Problem", "Row {row}: '{cell}' is not a tile or a stone.")
    ROW_LENGTH = QT_TRANSLATE_NOOP(
        "Problem", "Row {row} has the wrong number of cells: {found} instead of {wanted}."
    )
    UNCLEAR_GAP = QT_TRANSLATE_NOOP(
        "Problem", "Row {row}: the spacing does not show where the gap is; write it as 0."
    )
    PUZZLE_SIZE = QT_TRANSLATE_NOOP("Problem", "Puzzles go from 2x2 to 8x8, and this is {size}.")
    STONES_SIZE = QT_TRANSLATE_NOOP(
        "Problem", "Boards of stones go from 2x2 to 20x20, and this is {size}."
    )
    COLOUR_COUNT = QT_TRANSLATE_NOOP("Problem", "Stones come in 2 to 9 colours, not {found}.")
    TILE_RANGE = QT_TRANSLATE_NOOP(
        "Problem", "Row {row}: tile {tile} does not belong in a puzzle of tiles 1 to {last}."
    )
    TILE_REPEATED = QT_TRANSLATE_NOOP(
        "Problem", "Row {row}: tile {tile} is repeated, and {missing} is missing."
    )
    SECOND_GAP = QT_TRANSLATE_NOOP(
        "Problem", "Row {row}: there is a second gap, and tile {missing} is missing."
    )
    UNSOLVABLE = QT_TRANSLATE_NOOP(
        "Problem",
        "This puzzle is unsolvable: its order has the wrong parity, as if two tiles were swapped.",
    )
    COLOUR_RANGE = QT_TRANSLATE_NOOP(
        "Problem", "Row {row}: there is no colour {colour}; colours go from 1 to {last}."
    )
    FLOATING = QT_TRANSLATE_NOOP(
        "Problem",
        "Row {row}: a stone floats above an empty cell (0 is empty; colours count from 1).",
    )
    OPEN_COLUMN = QT_TRANSLATE_NOOP(
        "Problem", "Column {column} is empty, but the rule set '{name}' would have closed it."
    )
    NO_STONES = QT_TRANSLATE_NOOP("Problem", "The board has no stones.")
    BAD_TILE_MOVE = QT_TRANSLATE_NOOP("Problem", "Line {line}: '{text}' is not a tile's number.")
    BAD_STONE_MOVE = QT_TRANSLATE_NOOP(
        "Problem", "Line {line}: '{text}' is not a row and a column."
    )
