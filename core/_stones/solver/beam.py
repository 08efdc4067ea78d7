"""A beam search, move by move, that is as wide as its time allows."""

from dataclasses import dataclass

import numpy as np

from triptych.core._search import Budget
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.solver.evaluation import prospects
from triptych.core._stones.solver.features import describe
from triptych.core._stones.solver.network import network_for
from triptych.core._stones.solver.pace import Pace
from triptych.core._stones.solver.planes import (
    Integers,
    Words,
    ceilings,
    cell_of,
    children_of,
    fingerprints,
    planes_of,
    trimmed,
)

_MAX_STEP_BYTES = 1_500_000  # more children than this would keep the clock waiting
_CACHED_BYTES = 200_000  # children are weighed in lots that fit the processor's cache
_STONES_A_MOVE = 2.6
NOTHING = -(10**9)
P = {"noise": 0.0, "div": 0.0, "shape": 0.0}


@dataclass(frozen=True, slots=True)
class Plan:
    moves: list[int]
    value: int  # the final score; an estimate if time ran out first


def moves_expected(stones: int, commonest: int) -> float:
    return (stones - commonest) / _STONES_A_MOVE + 3


class BeamSearch:
    def __init__(self, budget: Budget) -> None:
        self.pace = Pace(budget)
        self.random = np.random.default_rng(0)
        self._budget = budget

    def plan(
        self, board: StonesBoard, seconds: float, to_beat: int = NOTHING, noise: float = 0.0
    ) -> Plan | None:
        """The best plan found in about `seconds`, if it is worth more than `to_beat`.

        It looks at least one move ahead, and stops short only when the whole budget is spent.
        """
        rules, deadline = board.rules, self._budget.used + seconds
        planes, points = planes_of(board), np.array([board.points])
        trail: list[tuple[Integers, Integers]] = []
        best: Plan | None = None
        while len((children := children_of(planes, rules)).parents):
            self.pace.count_step(children.planes)
            points = points.take(children.parents) + children.points
            kept = _best_of_each(children.planes, points)
            values, limits, finished, counts = _weigh(children.planes, kept, board)
            values += points.take(kept)
            out_of_time = self._budget.spent
            ends = values if out_of_time else np.where(finished, values, NOTHING)
            if (value := round(ends.max())) > to_beat:
                end = kept[ends.argmax()]
                places = [*_places(trail, children.parents[end]), children.places[end]]
                best, to_beat = Plan([cell_of(board, place) for place in places], value), value
            going = (~finished & (points.take(kept) + limits > to_beat)).nonzero()[0]
            if out_of_time or not len(going):
                break

            typical = counts[:, values.argmax()].tolist()
            steps = moves_expected(sum(typical), max(typical))
            allowed = (deadline - self._budget.used) / steps
            affordable = self.pace.children_within(allowed, planes)
            affordable = min(affordable, _MAX_STEP_BYTES / max(64, planes[..., 0].nbytes))
            width = max(1, int(affordable * planes.shape[2] / len(children.parents)))
            if len(going) > width:
                ranks = values.take(going)
                if noise:
                    ranks += noise * self.random.standard_normal(len(going))
                if P["div"]:
                    sig = (counts.take(going, axis=1) * (np.arange(3, 3 + len(counts)) ** 5)[:, None]).sum(0)
                    o = np.lexsort((-ranks, sig))
                    s = sig[o]
                    i = np.arange(len(o))
                    r = i - np.maximum.accumulate(i * np.append(True, s[1:] != s[:-1]))
                    ranks[o] -= P["div"] * np.sqrt(r)
                going = going.take(ranks.argpartition(-width)[-width:])
            kept = kept.take(going)
            trail.append((children.parents.take(kept), children.places.take(kept)))
            planes, points = trimmed(children.planes.take(kept, axis=2)), points.take(kept)
        return best


def _best_of_each(planes: Words, points: Integers) -> Integers:
    """The index of each distinct position, where it has the most points."""
    hashes = fingerprints(planes).view(np.int64) >> 20
    order = ((hashes << 20) + (points - points.min())).argsort()
    hashes = hashes.take(order)
    last = np.ones(len(order), np.bool_)
    np.not_equal(hashes[1:], hashes[:-1], out=last[:-1])
    kept = order[last]
    kept.sort()
    return kept


def _weigh(planes: Words, chosen: Integers, board: StonesBoard) -> list[Words]:
    """For each chosen position: its prospects, their ceiling, whether it is over, and its counts."""
    rules, network = board.rules, network_for(board.rules)
    lots = -(-len(chosen) * max(128, planes[..., 0].nbytes) // _CACHED_BYTES)
    size = -(-len(chosen) // lots)
    results = []
    for start in range(0, len(chosen), size):
        description = describe(planes.take(chosen[start : start + size], axis=2))
        values = prospects(description, rules, network)
        counts = description.counts
        results.append((values, ceilings(counts, rules), description.finished, counts))
    return [np.concatenate(parts, axis=-1) for parts in zip(*results, strict=True)]


def _places(trail: list[tuple[Integers, Integers]], index: int) -> list[int]:
    places = []
    for parents, moves in reversed(trail):
        places.append(moves[index])
        index = parents[index]
    return places[::-1]
