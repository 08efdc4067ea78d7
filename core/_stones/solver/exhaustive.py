"""The proof: every line is tried, layer by layer of stones left, so that transpositions meet."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from triptych.core._search import Budget
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.solver.moves import children_of
from triptych.core._stones.solver.planes import (
    Integers,
    Words,
    board_counts,
    ceilings,
    cell_of,
    endings,
    fingerprints,
    planes_of,
)

_PARENTS_AT_ONCE = 1500
_MAX_LAYER = 200_000  # merging more would keep the clock waiting
_MAX_WAITING_BYTES = 60_000_000
_MAX_EXPANDED = 5_000_000
# The positions that wait are only the start of those to come: one more for so many stones left.
_STONES_A_ROUND = 12


@dataclass(frozen=True, slots=True)
class _Nodes:
    planes: Words
    notes: NDArray[np.int32]  # [points so far, the parent's number, the move's place][position]

    def __len__(self) -> int:
        return len(self.notes[0])

    def take(self, chosen: Integers) -> "_Nodes":
        return _Nodes(self.planes.take(chosen, axis=2), self.notes.take(chosen, axis=1))


def best_line(board: StonesBoard, to_beat: int, budget: Budget) -> list[int] | None:
    """The best line if it scores over `to_beat`, else no moves; None if the search is too large."""
    rules = board.rules
    root = _Nodes(planes_of(board), np.array([[board.points], [-1], [0]], np.int32))
    waiting: defaultdict[int, list[_Nodes]] = defaultdict(list, {board.stones: [root]})
    trail: list[NDArray[np.int32]] = []
    expanded = merged = 0
    best = 0
    while waiting:
        stones = max(waiting)
        sizes = [sum(map(len, parts)) for parts in waiting.values()]
        foreseen = sum(sizes) * stones / _STONES_A_ROUND
        if (
            max(sizes) > _MAX_LAYER
            or sum(sizes) * (root.planes.nbytes + root.notes.nbytes) > _MAX_WAITING_BYTES
            or expanded > _MAX_EXPANDED
            or foreseen * budget.used > (merged + sum(sizes) + 2000) * budget.left
        ):
            return None
        merged += sum(map(len, waiting[stones]))
        layer = _best_of_each(waiting.pop(stones))
        for start in range(0, len(layer), _PARENTS_AT_ONCE):
            if budget.spent:
                return None
            nodes = layer.take(np.arange(start, min(len(layer), start + _PARENTS_AT_ONCE)))
            trail.append(nodes.notes[1:].copy())
            children = children_of(nodes.planes, rules)
            scores = nodes.notes[0] + endings(_counts(nodes.planes), rules)
            scores[children.parents] = to_beat
            if scores.max() > to_beat:
                to_beat, best = int(scores.max()), expanded + int(scores.argmax())
            points = nodes.notes[0].take(children.parents) + children.points
            notes = np.array([points, children.parents + expanded, children.places], np.int32)
            counts = _counts(children.planes)
            hopeful = (points + ceilings(counts, rules) > to_beat).nonzero()[0]
            _file(_Nodes(children.planes, notes), hopeful, counts.sum(axis=0), waiting)
            expanded += len(nodes)
    parents, places = np.concatenate(trail, axis=1)
    moves = []
    while best:
        moves.append(cell_of(board, places[best]))
        best = parents[best]
    return moves[::-1]


def _counts(planes: Words) -> Integers:
    return board_counts(planes).astype(np.int64)


def _file(
    nodes: _Nodes, chosen: Integers, stones: Integers, layers: dict[int, list[_Nodes]]
) -> None:
    stones = stones.take(chosen)
    for count in np.bincount(stones).nonzero()[0].tolist():
        layers[count].append(nodes.take(chosen[stones == count]))


def _best_of_each(parts: list[_Nodes]) -> _Nodes:
    """Each position once, with its most points. Hashes only bring equal positions together."""
    planes = np.concatenate([part.planes for part in parts], axis=2)
    notes = np.concatenate([part.notes for part in parts], axis=1)
    points = notes[0] - notes[0].min()
    shift = int(points.max()).bit_length()
    order = ((fingerprints(planes).view(np.int64) >> shift << shift) | points).argsort()
    words = planes.reshape(-1, len(order)).take(order, axis=1)
    last = np.append((words[:, 1:] != words[:, :-1]).any(axis=0), True)
    return _Nodes(planes, notes).take(order[last])
