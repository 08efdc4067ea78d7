"""Play under rules that refill. Plans see only the stones that are on the board."""

from dataclasses import replace

from triptych.core._search import Budget, Line
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.solver.beam import BeamSearch
from triptych.core._stones.solver.game import moved
from triptych.core._stones.solver.network import COLUMN_WORTH
from triptych.core._stones.solver.playout import quick_move

MAX_MOVES = 200
_MOVES_A_PLAN = 3  # about as many as are made before new stones call for a new plan


def look_ahead(board: StonesBoard, budget: Budget, first: int | None = None) -> Line:
    """A plan over the visible stones, which starts with `first` if that is given.

    Its value is the score within reach, with an allowance for each column that it empties.
    """
    opening = () if first is None else (first,)
    if first is not None:
        without_refills = replace(board, rules=replace(board.rules, refills=False))
        board = replace(moved(without_refills, first), rules=board.rules)
    plan = None if board.finished else BeamSearch(budget).plan(board, budget.left * 0.95)
    if plan is None:
        return Line(opening, board.points + COLUMN_WORTH * board.columns.count(b""), False)
    value = max(board.points, plan.value + COLUMN_WORTH * board.width)
    return Line((*opening, *plan.moves), value, False)


def play_endless(board: StonesBoard, budget: Budget) -> Line:
    moves: list[int] = []
    plan: list[int] = []
    while len(moves) < MAX_MOVES and not board.finished:
        to_make = MAX_MOVES - len(moves)
        if to_make == 1:
            plan = [max(board.moves(), key=lambda cell: len(board.group(cell)))]
        elif not plan:
            plan = _next_moves(board, budget.part(budget.left * min(1, _MOVES_A_PLAN / to_make)))
        moves.append(plan.pop(0))
        before, board = board, moved(board, moves[-1])
        if board.stones != before.stones - len(before.group(moves[-1])):
            plan = []
    return Line(tuple(moves), board.score, False)


def _next_moves(board: StonesBoard, budget: Budget) -> list[int]:
    if budget.spent:
        return [move for move in [quick_move(board)] if move is not None]
    return list(look_ahead(board, budget).moves)
