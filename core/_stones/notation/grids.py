"""A board of stones from a typed grid."""

from triptych.core._reading.grids import numbers, read_rows
from triptych.core._reading.reading import Reading
from triptych.core._stones.board import MAX_COLOURS, MIN_COLOURS, StonesBoard
from triptych.core._stones.notation.checks import check_size, checked_board
from triptych.core._stones.rules import Rules


def read_stones(text: str, rules: Rules) -> Reading[StonesBoard]:
    rows, width = read_rows(text)
    check_size(width, len(rows))
    numbered = numbers(rows, width)
    highest = max(max(cells) for _, cells in numbered)
    return Reading(checked_board(numbered, min(max(highest, MIN_COLOURS), MAX_COLOURS), rules))
