"""Positions of any size, a row of cells each, with measures that are kept up move by move."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._puzzle.solver.grid import (
    NO_WAY,
    WAYS,
    Integers,
    distances,
    neighbours,
    onward_ways,
)

_UNIT = 100  # the guide's cost of a tile one cell from home
_FAR_POWER = 1.3
_OUTER_WEIGHT = 0.1
_CONFLICT = 150


@dataclass(frozen=True, slots=True)
class Beam:
    cells: NDArray[np.uint8]  # [position, cell]
    gaps: Integers
    ways: Integers  # how each gap came
    hashes: Integers
    distances: Integers  # Manhattan: a lower bound
    guides: Integers  # no bound, but better at telling which position is nearer


@dataclass(frozen=True, slots=True)
class Moves:
    """The moves from a beam, measured before the cost of making them is paid."""

    parents: Integers
    tiles: NDArray[np.uint8]
    steps: Integers  # gap * WAYS + way
    hashes: Integers
    distances: Integers
    guides: Integers


class WideSpace:
    """The guide favours moving far tiles and outer tiles, and charges for each pair of tiles that
    stand in their home line in the wrong order."""

    def __init__(self, width: int, height: int) -> None:
        size = width * height
        self._onward = onward_ways(width, height)
        self._targets = neighbours(width, height).ravel()
        away = distances(width, height)
        weights = _UNIT * (1 + _OUTER_WEIGHT * away[:, -1:])
        keys = np.random.default_rng(0).integers(-(2**63), 2**63, size=(size, size))
        # [measure, tile, cell], and the change in each as [tile, step].
        self._measures = np.array([keys, away, (weights * away**_FAR_POWER).astype(np.int64)])
        self._measures[:, 0] = 0
        gaps = np.arange(size).repeat(WAYS)
        self._changes = (self._measures[..., gaps] - self._measures[..., self._targets]).reshape(
            3, -1
        )

        # A tile that enters or leaves its home line changes the conflicts there.
        rows, columns = np.divmod(np.arange(size), width)
        upright = np.arange(size * WAYS) % WAYS < 2
        lines, ranks = np.array([columns, rows]), np.array([rows, columns])
        home_line = np.roll(lines, 1, axis=1)  # [upright, tile]
        home_line[:, 0] = -1
        home_rank = np.roll(ranks, 1, axis=1)
        kind = upright.astype(np.int64)
        at_home = home_line[kind].T
        self._crossings = (
            (at_home == lines[kind, gaps]).astype(np.int8) - (at_home == lines[kind, self._targets])
        ).ravel()
        side = max(width, height)
        along = np.arange(side)
        # [upright, tile, place along the line]: the line's cells, padded with the last of them.
        self._line_cells = np.array(
            [
                home_line[0].clip(0)[:, None] + width * along.clip(max=height - 1)[:, None].T,
                home_line[1].clip(0)[:, None] * width + along.clip(max=width - 1),
            ]
        ).reshape(-1, side)
        together = home_line[:, :, None] == home_line[:, None, :]
        self._order = (
            (np.sign(home_rank[:, None, :] - home_rank[:, :, None]) * together)
            .astype(np.int8)
            .ravel()
        )
        lengths = np.where(upright, width, height)[:, None]
        self._sides = (np.sign(along - ranks[kind, gaps][:, None]) * (along < lengths)).astype(
            np.int8
        )

    def start(self, board: PuzzleBoard) -> Beam:
        """Guides are only compared with each other, so the first conflicts need no counting."""
        measures = self._measures[:, board.cells, range(len(board.cells))].sum(1, keepdims=True)
        cells = np.array([board.cells], np.uint8)
        return Beam(cells, np.array([board.gap]), np.array([NO_WAY]), *measures)

    def moves(self, beam: Beam) -> Moves:
        size = beam.cells.shape[1]
        onward = self._onward.take(beam.gaps * 8 + beam.ways, axis=0).ravel().nonzero()[0]
        parents = onward >> 2
        steps = (beam.gaps * WAYS).take(parents) + (onward & 3)
        tiles = beam.cells.take(parents * size + self._targets.take(steps))
        slides = tiles * np.int64(size * WAYS) + steps
        hashes, away, guides = (
            before.take(parents) + changes.take(slides)
            for before, changes in zip(
                (beam.hashes, beam.distances, beam.guides), self._changes, strict=True
            )
        )
        signs = self._crossings.take(slides)
        crossing = (signs != 0).nonzero()[0]
        step = steps.take(crossing)
        line = ((step & 2) == 0) * size + tiles.take(crossing)
        others = beam.cells.take(
            self._line_cells.take(line, axis=0).T + parents.take(crossing) * size
        )
        conflicts = self._order.take(others + line * size) * self._sides.take(step, axis=0).T < 0
        guides[crossing] += (
            conflicts.sum(axis=0, dtype=np.int8) * signs.take(crossing)
        ) * np.int64(_CONFLICT)
        return Moves(parents, tiles, steps, hashes, away, guides)

    def after(self, beam: Beam, moves: Moves, chosen: Integers) -> Beam:
        cells = beam.cells.take(moves.parents.take(chosen), axis=0)
        steps = moves.steps.take(chosen)
        gaps = self._targets.take(steps)
        flat, starts = cells.ravel(), np.arange(0, cells.size, cells.shape[1])
        flat[starts + (steps >> 2)] = moves.tiles.take(chosen)
        flat[starts + gaps] = 0
        measures = (each.take(chosen) for each in (moves.hashes, moves.distances, moves.guides))
        return Beam(cells, gaps, steps & 3, *measures)
