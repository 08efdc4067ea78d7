"""What can be wrong with a puzzle as it was written."""

from triptych.core._problems import QT_TRANSLATE_NOOP, Problem


class PuzzleProblem(Problem):
    SIZE = QT_TRANSLATE_NOOP("Problem", "Puzzles go from 2x2 to 8x8, and this is {size}.")
    UNCLEAR_GAP = QT_TRANSLATE_NOOP(
        "Problem", "Row {row}: the spacing does not show where the gap is; write it as 0."
    )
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
        "This puzzle is unsolvable: no sliding can put it in order. "
        "Check whether two tiles are swapped.",
    )
    NEEDS_GAP_FIRST = QT_TRANSLATE_NOOP(
        "Problem",
        "This puzzle is unsolvable: no sliding can put it in order with the gap last. Either two "
        "tiles are swapped, or it is meant to end with the gap first.",
    )
    NEEDS_GAP_LAST = QT_TRANSLATE_NOOP(
        "Problem",
        "This puzzle is unsolvable: no sliding can put it in order with the gap first. Either two "
        "tiles are swapped, or it is meant to end with the gap last.",
    )
    NO_OPTIONS = QT_TRANSLATE_NOOP("Problem", "Colours and rules are for stones, not for a puzzle.")
