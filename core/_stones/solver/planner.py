"""One run of beams from a position: as many and as wide as its time allows."""

from dataclasses import dataclass

import numpy as np

from triptych.core._game.search import Budget
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.solver.beams import Beams
from triptych.core._stones.solver.evaluation import scaled, tuned_weights
from triptych.core._stones.solver.measures import Floats
from triptych.core._stones.solver.planes import Words, board_counts, planes_of
from triptych.core._stones.solver.speedometer import CLICK_COST, Odometer, Speedometer

_MAX_STEP_BYTES = 2_000_000  # more children than this would keep the clock waiting
_STONES_A_MOVE = 2.6  # not counting the hoard
_LAST_STEPS = 12
_MOVES_TRIED = 3.5  # from each position
_MAX_TEAMS = 64
_WEIGHT_JITTER = 0.25
_HOARD_JITTER = 0.08


@dataclass(frozen=True, slots=True)
class Style:
    run_share: float  # of a budget, for one run
    team_width: int
    haste: float  # how many times its even share of the time left a step takes near the end


# A hoard's fate shows late, so many narrow beams beat a wide one. Crosses pay at once.
_STYLES = {
    "group": Style(run_share=0.03, team_width=35, haste=1.0),
    "cross": Style(run_share=1.0, team_width=100_000, haste=2.5),
}
_SHORT_GAME_STONES = 110


def style_for(board: StonesBoard) -> Style:
    """The nearer the end, the better a position can be judged, and the more width pays."""
    style = _STYLES[board.rules.shape]
    wider = max(1, _SHORT_GAME_STONES / board.stones) ** 3
    share, width = min(1, style.run_share * wider), int(style.team_width * wider)
    return Style(share, width, style.haste)


@dataclass(frozen=True, slots=True)
class Plan:
    moves: list[int]
    score: int | None  # None if time ran out before the game did


class Planner:
    def __init__(self, budget: Budget, odometer: Odometer) -> None:
        self.random = np.random.default_rng(0)
        self._speedometer = Speedometer(budget, odometer)
        self._budget = budget

    def least_seconds(self, board: StonesBoard) -> float:
        """About what the narrowest beam takes."""
        return self._speedometer.step_seconds * board.stones / 3

    def plan(self, board: StonesBoard, seconds: float, varied: bool = False) -> Plan:
        """The best plan found in about `seconds`, from a board that has a move.

        It stops short of the end only when the whole budget is spent, and never before one move.
        """
        deadline, style = self._budget.used + seconds, style_for(board)
        planes = planes_of(board)
        parents = self._affordable(seconds, board.counts(), planes, style) / (_MOVES_TRIED + 2)
        teams = max(1, min(_MAX_TEAMS, int(parents / style.team_width)))
        outlooks = [self._outlook(board, planes, varied or team > 0) for team in range(teams)]
        beams = Beams(board, *zip(*outlooks, strict=True))
        width = 1
        while True:
            made, offered = beams.weigh_children(_MOVES_TRIED * width * teams)
            self._speedometer.odometer.count_step(made + offered * CLICK_COST, beams.planes)
            if not beams.candidates or self._budget.spent:
                return Plan(beams.moves(), beams.best_score)
            left = deadline - self._budget.used
            branching = offered / beams.planes.shape[2]
            cost = (min(branching, _MOVES_TRIED) + branching * CLICK_COST) * teams
            affordable = self._affordable(left, beams.leader_counts(), beams.planes, style)
            width = max(1, int(affordable / cost))
            beams.keep(width)

    def _affordable(self, seconds: float, counts: list[int], like: Words, style: Style) -> float:
        """How many children the next step can weigh, for the game to end within `seconds`."""
        stones = sum(counts) - max(counts)
        steps = stones / _STONES_A_MOVE + 3
        steps = max(steps / style.haste, steps - _LAST_STEPS)
        most = _MAX_STEP_BYTES / max(80, like[..., 0].nbytes)
        return min(most, self._speedometer.children_within(seconds / steps, like))

    def _outlook(self, board: StonesBoard, planes: Words, varied: bool) -> tuple[Words, Floats]:
        """A team's planes, with the colour that it hoards first, and its weights."""
        counts = board_counts(planes)[:, 0]
        weights = tuned_weights(board.rules, board.colours)
        appeal = counts.astype(np.float64)
        if varied:
            appeal *= self.random.lognormal(0, _HOARD_JITTER, len(counts))
            weights[1:] *= self.random.lognormal(0, _WEIGHT_JITTER, len(weights) - 1)
        order = (-appeal).argsort()
        return planes[order], scaled(weights, counts[order[0]], board.rules)
