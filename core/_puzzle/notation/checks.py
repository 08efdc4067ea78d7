"""Turns rows of numbers into a puzzle, or says why they are none."""

from triptych.core._problems import ProblemError, excerpt
from triptych.core._puzzle.board import MAX_SIDE, MIN_SIDE, PuzzleBoard
from triptych.core._puzzle.notation.problems import PuzzleProblem
from triptych.core._reading.code_parts import NumberedRows


def check_size(width: int, height: int) -> None:
    if not all(MIN_SIDE <= side <= MAX_SIDE for side in (width, height)):
        raise ProblemError(PuzzleProblem.SIZE, size=excerpt(f"{width}x{height}"))


def arrangement(rows: NumberedRows) -> PuzzleBoard:
    """Solvable or not. Where there is no 0, the number after the last tile's is the gap."""
    written = [(row, tile) for row, tiles in rows for tile in tiles]
    count = len(written)
    if all(tile for _, tile in written):
        written = [(row, 0 if tile == count else tile) for row, tile in written]
    cells = tuple(tile for _, tile in written)
    missing = min(set(range(count)) - set(cells), default=0)
    for place, (row, tile) in enumerate(written):
        if tile >= count:
            raise ProblemError(PuzzleProblem.TILE_RANGE, row=row, tile=tile, last=count - 1)
        if tile in cells[:place]:
            problem = PuzzleProblem.TILE_REPEATED if tile else PuzzleProblem.SECOND_GAP
            raise ProblemError(problem, row=row, tile=tile, missing=missing)
    return PuzzleBoard(len(rows[0][1]), len(rows), cells)
