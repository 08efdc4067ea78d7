"""Guesses which moves are worth making, from what the same move gained in other positions.

A move's gain depends mostly on the columns around it, and a beam's positions share most of theirs.
"""

import numpy as np

from triptych.core._stones.board import MAX_COLOURS
from triptych.core._stones.solver.measures import Floats
from triptych.core._stones.solver.moves import Children, Clicks
from triptych.core._stones.solver.planes import Integers, Words

_SLOT_BITS = 16
_WINDOW = 4  # columns, from the one before the click
_LOCAL_SIZE = 12  # a larger move reaches beyond the window, and is tried afresh each time
_NO_MOVE = -1e6
_COLOUR_FACTORS, _WINDOW_FACTORS, (_LEVEL_FACTOR,) = np.split(
    np.random.default_rng(1).integers(2**63, size=MAX_COLOURS + _WINDOW + 1) | 1, [MAX_COLOURS, -1]
)


class Forecast:
    def __init__(self, good_gain: float) -> None:
        self._good_gain = good_gain
        self._keys = np.zeros(1 << _SLOT_BITS, np.int64)
        self._gains = np.zeros(1 << _SLOT_BITS, np.float32)
        self._triers = np.empty(1 << _SLOT_BITS, np.int32)
        self._listed = np.zeros(0, np.int64)

    def shortlist(self, planes: Words, clicks: Clicks, standing: Floats, size: int) -> Clicks:
        """The `size` likeliest clicks, given how each position stands among its rivals."""
        self._listed = keys = _keys(planes, clicks)
        if len(keys) <= size:
            return clicks
        slots = _slots(keys)
        gains = self._gains.take(slots)
        new = (self._keys.take(slots) != keys).nonzero()[0]
        # One position tries a new move. Most moves stay open, so the others can follow later.
        slots = slots.take(new)
        self._triers[slots] = new
        gains[new] = np.where(self._triers.take(slots) == new, 1, -0.5) * self._good_gain
        gains += standing.take(clicks.parents)
        gains[0] = np.inf  # the first click is sure to make a move
        chosen = (gains >= np.partition(gains, -size)[-size]).nonzero()[0]
        self._listed = keys.take(chosen)
        return clicks.take(chosen)

    def learn(self, children: Children, weighed: Integers, gains: Floats) -> None:
        """`children` come from the last shortlist, and `gains` are those of the weighed ones."""
        if len(children.clicks) < len(self._listed):
            idle = np.ones(len(self._listed), np.bool_)
            idle[children.clicks] = False
            self._store(self._listed[idle], _NO_MOVE)
        local = (children.sizes.take(weighed) < _LOCAL_SIZE).nonzero()[0]
        self._store(self._listed.take(children.clicks.take(weighed.take(local))), gains.take(local))

    def _store(self, keys: Integers, gains: Floats | float) -> None:
        slots = _slots(keys)
        self._keys[slots], self._gains[slots] = keys, gains


def _keys(planes: Words, clicks: Clicks) -> Integers:
    colours, width, positions = planes.shape
    columns = np.zeros((width + _WINDOW, positions), np.int64)
    np.einsum("cxn,c->xn", planes, _COLOUR_FACTORS[:colours], out=columns[1 : width + 1])
    windows = columns[:width] * _WINDOW_FACTORS[0]
    for offset in range(1, _WINDOW):
        windows += columns[offset : offset + width] * _WINDOW_FACTORS[offset]
    keys: Integers = windows.take(clicks.columns * positions + clicks.parents)
    keys += clicks.levels * _LEVEL_FACTOR
    return keys


def _slots(keys: Integers) -> Integers:
    return (keys >> 40) & ((1 << _SLOT_BITS) - 1)
