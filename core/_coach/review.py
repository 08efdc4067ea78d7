"""The review of a finished game: what was within reach at each move, and where it was lost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from triptych.core._coach.adviser import Adviser
from triptych.core._coach.messages import MISTAKES_SHOWN, Mistake, Review
from triptych.core._games import has_refills, merit
from triptych.core._playthrough import Playthrough
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._search import Budget, Line
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.solver import look_ahead

_REPORT_SECONDS = 0.2
_GLANCE_SECONDS = 0.004
_STUDY_SHARE = 0.8  # of the budget; the rest checks the moves that are about to be blamed


def seconds_for(moves: int) -> float:
    return min(2.0 + 0.4 * moves, max(15.0, 0.1 * moves))


def review_game(game: Playthrough, adviser: Adviser, budget: Budget) -> Iterator[Review]:
    """Ever better reviews, of which the last has a progress of 1."""
    study = _LookAheadStudy(game) if has_refills(game.start) else _FullStudy(game, adviser)
    reported = 0.0
    for _ in _examine(study, game.position, budget):
        if budget.used - reported >= _REPORT_SECONDS:
            yield replace(study.review(), progress=min(0.99, budget.used / budget.seconds))
            reported = budget.used
    yield study.review()


def _examine(study: "_FullStudy | _LookAheadStudy", moves: int, budget: Budget) -> Iterator[None]:
    # Backwards, so that each search starts from what is known of the next position.
    positions = range(moves - 1, -1, -1)
    for position in positions:
        if budget.spent:
            return
        yield study.examine(position, budget.part(_GLANCE_SECONDS))
    for position in positions:
        left = budget.left - budget.seconds * (1 - _STUDY_SHARE)
        if left > 0:
            yield study.examine(position, budget.part(left / (position + 1)))
    # A move looks worse than it is where the search after it was less lucky than the one before.
    for rounds_left in (3, 2, 1):
        suspects = [mistake for mistake in study.review().mistakes if not mistake.proven]
        for done, mistake in enumerate(suspects):
            if not budget.spent:
                share = budget.left / (rounds_left * len(suspects) - done)
                yield study.check(mistake.position, budget.part(share))


class _FullStudy:
    """A move costs the difference between the best lines before and after it."""

    def __init__(self, game: Playthrough, adviser: Adviser) -> None:
        self._game = game
        self._adviser = adviser
        adviser.learn(game.start, game.moves[: game.position])

    def examine(self, position: int, budget: Budget) -> None:
        self._adviser.advise(self._game.boards[position], budget)

    def check(self, position: int, budget: Budget) -> None:
        self.examine(position + 1, budget)

    def review(self) -> Review:
        game, step = self._game, isinstance(self._game.start, PuzzleBoard)
        lines = [self._line(position) for position in range(game.position + 1)]
        # What is within reach of one position is within reach of the one before it.
        for position in range(game.position - 1, -1, -1):
            onward = lines[position + 1].value + step
            if merit(game.start, onward) > merit(game.start, lines[position].value):
                lines[position] = Line((game.moves[position],), onward, False)
        costs = [
            merit(game.start, lines[position].value - (lines[position + 1].value + step))
            for position in range(game.position)
        ]
        # A slide can be taken back, so none costs more than two.
        return _summary(lines, [min(cost, 2) for cost in costs] if step else costs)

    def _line(self, position: int) -> Line:
        game = self._game
        value = game.result - position if isinstance(game.start, PuzzleBoard) else game.result
        own = Line(tuple(game.moves[position : position + 1]), value, False)
        return self._adviser.best_known(game.boards[position]) or own


class _LookAheadStudy:
    """Under refills a move is judged by what could be seen when it was made."""

    def __init__(self, game: Playthrough) -> None:
        self._game = game
        self._boards = [board for board in game.boards if isinstance(board, StonesBoard)]
        self._best = [Line((), board.points, False) for board in self._boards[: game.position + 1]]
        self._played = [line.value for line in self._best]

    def examine(self, position: int, budget: Budget) -> None:
        best = look_ahead(self._boards[position], budget.part(budget.left / 2))
        self._best[position] = max(best, self._best[position], key=lambda line: line.value)
        self.check(position, budget)

    def check(self, position: int, budget: Budget) -> None:
        board, move = self._boards[position], self._game.moves[position]
        played = look_ahead(board, budget, first=move)
        best = self._best[position] = max(played, self._best[position], key=lambda line: line.value)
        agrees = move in board.group(best.moves[0])
        self._played[position] = best.value if agrees else max(played.value, self._played[position])

    def review(self) -> Review:
        costs = [best.value - played for best, played in zip(self._best, self._played, strict=True)]
        return _summary(self._best, costs[:-1])


def _summary(lines: Sequence[Line], costs: Sequence[int]) -> Review:
    # A player may slide on from a solved puzzle, where there is no better move to show.
    costs = [cost if line.moves else 0 for cost, line in zip(costs, lines, strict=False)]
    # Every wrong slide costs the same, so the one that opens the longest detour comes first.
    detours = [0] * (len(costs) + 1)
    for position in range(len(costs) - 1, -1, -1):
        detours[position] = detours[position + 1] + 1 if costs[position] > 0 else 0
    blamed = sorted(
        (position for position, cost in enumerate(costs) if cost > 0),
        key=lambda position: (-costs[position], detours[position - 1] > 0, -detours[position]),
    )
    mistakes = tuple(
        Mistake(
            position,
            costs[position],
            lines[position].proven and lines[position + 1].proven,
        )
        for position in blamed[:MISTAKES_SHOWN]
    )
    return Review(
        tuple(line.value for line in lines),
        tuple(line.proven for line in lines),
        tuple(lines[at].moves[0] if cost > 0 else None for at, cost in enumerate(costs)),
        mistakes,
        1.0,
    )
