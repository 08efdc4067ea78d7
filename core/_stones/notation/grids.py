"""A board of stones from a typed grid, whose colours may count from 1 or from 0."""

from contextlib import suppress

from triptych.core._problems import ProblemError
from triptych.core._reading.grids import GridReader
from triptych.core._reading.lines import Line
from triptych.core._reading.rows import EMPTY, Grid, whole_number
from triptych.core._stones.board import MAX_COLOURS, MIN_COLOURS, StonesBoard
from triptych.core._stones.notation.checks import check_size, checked_board
from triptych.core._stones.notation.letters import letters_as_digits
from triptych.core._stones.notation.problems import StonesProblem
from triptych.core._stones.rules import Rules


class StonesGrids(GridReader[StonesBoard]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def in_digits(self, lines: list[Line]) -> list[Line]:
        return letters_as_digits(lines)

    def board_of(self, grid: Grid) -> StonesBoard:
        """0 is a colour where another mark means empty, or where a stone lies on a 0."""
        check_size(grid.width, grid.height)
        has_zero = 0 in map(whole_number, grid.cells)
        if has_zero and any(map(EMPTY.fullmatch, grid.cells)):
            with suppress(ProblemError):
                return self._board(grid, first_colour=0)
        try:
            return self._board(grid, first_colour=1)
        except ProblemError as error:
            if has_zero and error.problem is StonesProblem.FLOATING:
                return self._board(grid, first_colour=0)
            raise

    def _board(self, grid: Grid, first_colour: int) -> StonesBoard:
        def colour_of(cell: str) -> int | None:
            if EMPTY.fullmatch(cell):
                return 0
            number = whole_number(cell)
            return None if number is None else number + 1 - first_colour

        rows = grid.numbers(colour_of)
        highest = max(max(cells) for _, cells in rows)
        if first_colour == 0 and highest > MAX_COLOURS:
            raise ProblemError(StonesProblem.COLOUR_COUNT, found=highest)
        return checked_board(rows, min(max(highest, MIN_COLOURS), MAX_COLOURS), self._rules)
