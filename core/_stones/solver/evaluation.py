"""How promising positions are: a weighted sum of their measures, or exact once they are over."""

import numpy as np

from triptych.core._stones.rules import Rules
from triptych.core._stones.solver.measures import QUADRATIC_CROSS_MEASURES, Floats
from triptych.core._stones.solver.planes import Integers, Words, board_counts, endings, merged
from triptych.core._stones.solver.weights import WEIGHTS

_REFILL_WORTH = 12  # the points that a plan expects of each new stone
_MEASURES_IN_POINTS = 2
_BONUS_A_STONE = 40  # so much bonus for clearing raises the stake as one more hoarded stone does
_TUNED_HOARD = 22  # crosses pay locally, so larger boards must not add to the pull of the squares
_GOOD_CROSS_GAIN = 5.0


def tuned_weights(rules: Rules, colours: int) -> Floats:
    """Those of the nearest number of colours. Other mixes play like the nearest rule set."""
    nearest = "lines" if rules.shape == "cross" else "samegame" if rules.clear_bonus else "groups"
    by_colours = WEIGHTS[nearest]
    return np.array(by_colours[min(by_colours, key=lambda tuned: abs(tuned - colours))], np.float32)


def scaled(weights: Floats, hoard: int, rules: Rules) -> Floats:
    """From hundredths to points. Among groups, a pattern matters in proportion to the stake."""
    in_points = np.divide(weights, 100, dtype=np.float32)
    if rules.shape == "group":
        in_points[_MEASURES_IN_POINTS:] *= _stake(hoard, rules)
    elif hoard > _TUNED_HOARD:
        in_points[QUADRATIC_CROSS_MEASURES] *= _TUNED_HOARD / hoard
    return in_points


def good_gain(hoard: int, rules: Rules) -> float:
    """About what a good move adds to a position's promise."""
    return 0.75 * _stake(hoard, rules) if rules.shape == "group" else _GOOD_CROSS_GAIN


def column_worth(rules: Rules, height: int) -> int:
    """What a plan gains by emptying a column."""
    return _REFILL_WORTH * height * rules.refills


def final_values(planes: Words, rules: Rules, height: int) -> Integers:
    """What finished positions add to the points."""
    values = endings(board_counts(planes).astype(np.int64), rules)
    if rules.refills:
        values -= column_worth(rules, height) * np.count_nonzero(merged(planes), axis=0)
    return values


def _stake(hoard: int, rules: Rules) -> float:
    return float(hoard) + rules.clear_bonus / _BONUS_A_STONE
