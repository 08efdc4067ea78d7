"""Strong play under every rule set, and the best where time allows a proof. See docs/solvers.md."""

from collections.abc import Sequence

from triptych.core._game.search import Budget, Line
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.solver.endless import look_ahead, play_endless
from triptych.core._stones.solver.schedule import play_out

__all__ = ["look_ahead", "solve"]


def solve(board: StonesBoard, budget: Budget, known: Sequence[int] | None = None) -> Line:
    """A line to the end of the game, however small the budget, and never worse than `known`.

    Under rules that refill it stops at 200 moves and ignores `known`, which has seen the refills.
    """
    return play_endless(board, budget) if board.rules.refills else play_out(board, budget, known)
