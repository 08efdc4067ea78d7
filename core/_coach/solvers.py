"""One door to the solvers of both games. Importing it loads numpy."""

from collections.abc import Sequence

from triptych.core._games import Board
from triptych.core._puzzle import solver as puzzle_solver
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._search import Budget, Line
from triptych.core._stones import solver as stones_solver


def prepare(board: Board) -> None:
    """Loads what the board's solver needs, so that no budget pays for it."""
    if isinstance(board, PuzzleBoard) and board.width == board.height == 4:
        puzzle_solver.warm_up()


def solve(
    board: Board, budget: Budget, known: Sequence[int] | None = None, at_least: int = 0
) -> Line:
    if isinstance(board, PuzzleBoard):
        return puzzle_solver.solve(board, budget, known, at_least)
    return stones_solver.solve(board, budget, known)
