"""Turns rows of numbers into a board, or says why they are none."""

from collections.abc import Sequence

from triptych.core._problems import ProblemError, excerpt
from triptych.core._puzzle import board as puzzle
from triptych.core._reading.problems import ReadingProblem
from triptych.core._stones import board as stones
from triptych.core._stones.rules import Rules

NumberedRows = Sequence[tuple[int, Sequence[int]]]  # each row with the number that its user sees


def check_puzzle_size(width: int, height: int) -> None:
    if not all(puzzle.MIN_SIDE <= side <= puzzle.MAX_SIDE for side in (width, height)):
        raise ProblemError(ReadingProblem.PUZZLE_SIZE, size=excerpt(f"{width}x{height}"))


def check_stones_size(width: int, height: int, colours: int = stones.MIN_COLOURS) -> None:
    if not all(stones.MIN_SIDE <= side <= stones.MAX_SIDE for side in (width, height)):
        raise ProblemError(ReadingProblem.STONES_SIZE, size=excerpt(f"{width}x{height}"))
    if not stones.MIN_COLOURS <= colours <= stones.MAX_COLOURS:
        raise ProblemError(ReadingProblem.COLOUR_COUNT, found=colours)


def checked_puzzle(rows: NumberedRows) -> puzzle.PuzzleBoard:
    cells = tuple(tile for _, tiles in rows for tile in tiles)
    missing = min(set(range(len(cells))) - set(cells), default=0)
    seen: set[int] = set()
    for row, tiles in rows:
        for tile in tiles:
            if tile >= len(cells):
                raise ProblemError(
                    ReadingProblem.TILE_RANGE, row=row, tile=tile, last=len(cells) - 1
                )
            if tile in seen:
                problem = ReadingProblem.TILE_REPEATED if tile else ReadingProblem.SECOND_GAP
                raise ProblemError(problem, row=row, tile=tile, missing=missing)
            seen.add(tile)
    board = puzzle.PuzzleBoard(len(rows[0][1]), len(rows), cells)
    if not board.solvable:
        raise ProblemError(ReadingProblem.UNSOLVABLE)
    return board


def checked_stones(
    rows: NumberedRows, colours: int, rules: Rules, refill: int = 0
) -> stones.StonesBoard:
    for index, (row, cells) in enumerate(rows):
        if max(cells) > colours:
            raise ProblemError(
                ReadingProblem.COLOUR_RANGE, row=row, colour=max(cells), last=colours
            )
        below = rows[index + 1][1] if index + 1 < len(rows) else cells
        if any(stone and not under for stone, under in zip(cells, below, strict=True)):
            raise ProblemError(ReadingProblem.FLOATING, row=row)
    board = stones.StonesBoard.from_rows([cells for _, cells in rows], colours, rules, refill)
    if not board.stones:
        raise ProblemError(ReadingProblem.NO_STONES)
    closed = rules.close(list(board.columns), bytes)
    for column, (found, wanted) in enumerate(zip(board.columns, closed, strict=True), 1):
        if wanted and not found:
            raise ProblemError(ReadingProblem.OPEN_COLUMN, column=column, name=rules.name)
    return board
