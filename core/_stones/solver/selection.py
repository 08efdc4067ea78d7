"""Choosing the best of several beams that share their arrays."""

import numpy as np

from triptych.core._stones.solver.planes import Integers, Words

_APART = 1e7  # further than any two values


def leaders(values: Words, teams: Integers, width: int) -> Integers:
    """The indices of the `width` highest values of each team, in order of team."""
    if not teams.any() and len(values) > width:
        return values.argpartition(-width)[-width:]
    order = (teams * _APART - values).argsort()
    teams = teams.take(order)
    sizes = np.bincount(teams)
    ranks = np.arange(len(order)) - (sizes.cumsum() - sizes).take(teams)
    best: Integers = order.compress(ranks < width)
    return best
