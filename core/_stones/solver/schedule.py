"""How the budget is shared between a first beam, the proof and beams that improve the best game."""

from collections.abc import Sequence

from triptych.core._search import Budget, Line
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.solver.beam import NOTHING, P, BeamSearch, moves_expected
from triptych.core._stones.solver.exhaustive import best_line
from triptych.core._stones.solver.game import Game

_REPLAY_SECONDS_A_STONE = 15e-6
_ENDING_STONES = 44
P.update(first=0.4, later=0.1, noise=5.0)


def play_out(board: StonesBoard, budget: Budget, known: Sequence[int] | None) -> Line:
    game = Game.played(board, known or ())
    proven = not game.moves
    budget = budget.part(budget.left - _REPLAY_SECONDS_A_STONE * board.stones)
    search = BeamSearch(budget)

    def improve(turn: int, seconds: float, noise: float = 0.0) -> None:
        nonlocal game
        if not budget.spent and (plan := search.plan(game.boards[turn], seconds, game.score, noise)):
            game = max(game, game.branched(turn, plan.moves), key=lambda game: game.score)

    def prove(share: float) -> bool:
        nonlocal game
        moves = best_line(board, game.score, budget.part(budget.left * share))
        if moves:
            game = game.branched(0, moves)
        return moves is not None

    if not proven and board.stones <= _ENDING_STONES:
        improve(0, min(0.01, budget.left / 3))
        proven = prove(0.85)
    if not proven:
        narrowest = search.pace.step_seconds * moves_expected(board.stones, max(board.counts()))
        improve(0, min(budget.left * 0.9, max(budget.left * P["first"], 4 * narrowest)))
        proven = not budget.spent and prove(0.03)
    while not proven and not budget.spent:
        turn = int(len(game.moves) * min(0.9, budget.used / budget.seconds - P["first"]) / (1 - P["first"]) * search.random.random()**P.get("pw", 0.5)) if P.get("sweep") else int(search.random.integers(len(game.moves)))
        turn = max(0, turn)
        share = 1 - turn / len(game.moves)
        improve(turn, min(budget.left * 0.9, budget.seconds * P["later"] * share), P["noise"])
    return Line(tuple(game.moves), game.score, proven)
