"""Beams that advance move by move, side by side in the same arrays. Each is called a team."""

from collections.abc import Sequence

import numpy as np

from triptych.core._stones.board import StonesBoard
from triptych.core._stones.solver.evaluation import final_values, good_gain
from triptych.core._stones.solver.forecast import Forecast
from triptych.core._stones.solver.measures import Floats, has_move, measure
from triptych.core._stones.solver.moves import children_of, clicks_of
from triptych.core._stones.solver.planes import (
    Integers,
    Words,
    best_of_each,
    board_counts,
    cell_of,
    trimmed,
)
from triptych.core._stones.solver.selection import leaders

_CACHED_BYTES = 400_000  # children are weighed in lots that fit the processor's cache
_MIN_SHORTLIST = 48


class Beams:
    """`weigh_children` and `keep` are called in turn, for as long as there are `candidates`."""

    def __init__(self, board: StonesBoard, starts: Sequence[Words], weights: Sequence[Floats]):
        """Each team has its own weights, and its own order of colours in `starts`."""
        self.planes = np.concatenate(starts, axis=2)
        self.best_score: int | None = None  # of the games that have ended
        self._board = board
        self._weights = np.array(weights).T.copy()
        self._teams = np.arange(len(starts))
        self._points = np.full(len(starts), board.points)
        self._promise = np.zeros(len(starts), np.float32)
        self._forecast = Forecast(good_gain(max(board.counts()), board.rules))
        self._trail: list[tuple[Integers, Integers]] = []
        self._best: list[int] = []

    @property
    def candidates(self) -> int:
        """How many of the children still have a move."""
        return len(self._candidates)

    def weigh_children(self, most: float) -> tuple[int, int]:
        """Make the `most` likeliest moves. Returns how many were made, and were on offer."""
        rules = self._board.rules
        sizes = np.bincount(self._teams)
        means = np.bincount(self._teams, self._promise) / np.maximum(sizes, 1)
        standing = self._promise - means.astype(np.float32).take(self._teams)
        offered = clicks_of(self.planes, rules)
        size = max(_MIN_SHORTLIST, int(most)) if self._trail else len(offered)
        clicks = self._forecast.shortlist(self.planes, offered, standing, size)
        self._children = children = children_of(self.planes, rules, clicks)
        self._points = self._points.take(children.parents) + children.points
        self._teams = self._teams.take(children.parents)
        distinct = best_of_each(children.planes, self._points, self._teams)
        values, going = self._weighed(distinct)
        if self._trail:
            gains = values - self._promise.take(children.parents.take(distinct))
            self._forecast.learn(children, distinct, gains)
        if not going.all():
            self._note_ends(distinct[~going])
            distinct, values = distinct[going], values[going]
        self._candidates, self._values = distinct, values
        return len(children.parents), len(offered)

    def keep(self, width: int) -> None:
        """Go on from the best `width` candidates of each team."""
        top = leaders(self._values, self._teams.take(self._candidates), width)
        kept, children = self._candidates.take(top), self._children
        self.planes = trimmed(children.planes.take(kept, axis=2))
        self._teams, self._points = self._teams.take(kept), self._points.take(kept)
        self._promise = self._values.take(top)
        self._trail.append((children.parents.take(kept), children.places.take(kept)))

    def leader_counts(self) -> list[int]:
        words = self._children.planes[:, :, self._leader]
        counts: list[int] = np.bitwise_count(words).sum(axis=1).tolist()
        return counts

    def moves(self) -> list[int]:
        """The best game that has ended, or else the way to the most promising candidate."""
        return self._best or self._moves_to(self._leader)

    @property
    def _leader(self) -> int:
        return int(self._candidates[self._values.argmax()])

    def _weighed(self, chosen: Integers) -> tuple[Floats, np.ndarray]:
        """The promise of the chosen children, and whether each has a move."""
        planes, rules = self._children.planes, self._board.rules
        values = self._points.take(chosen).astype(np.float32)
        going = np.empty(len(chosen), np.bool_)
        lots = -(-len(chosen) * max(64, planes[..., 0].nbytes) // _CACHED_BYTES)
        size = -(-len(chosen) // lots)
        for start in range(0, len(chosen), size):
            lot = slice(start, start + size)
            positions = planes.take(chosen[lot], axis=2)
            measures = measure(positions, board_counts(positions), rules)
            values[lot] += np.einsum("mn,mn->n", self._weights_of(chosen[lot]), measures)
            going[lot] = has_move(measures, rules)
        return values, going

    def _weights_of(self, children: Integers) -> Floats:
        teams = self._weights.shape[1]
        if teams == 1:
            return self._weights
        return self._weights.repeat(np.bincount(self._teams[children], minlength=teams), axis=1)

    def _note_ends(self, ends: Integers) -> None:
        planes = self._children.planes.take(ends, axis=2)
        scores = self._points[ends] + final_values(planes, self._board.rules, self._board.height)
        if self.best_score is None or scores.max() > self.best_score:
            self.best_score, self._best = int(scores.max()), self._moves_to(ends[scores.argmax()])

    def _moves_to(self, child: int) -> list[int]:
        moves = []
        for parents, places in [
            (self._children.parents, self._children.places),
            *self._trail[::-1],
        ]:
            moves.append(cell_of(self._board, places[child]))
            child = parents[child]
        return moves[::-1]
