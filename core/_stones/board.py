"""The stones' position and its moves.

A move is a cell: `row * width + column`, counted from 0 at the top left.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from triptych.core._randomness import Random
from triptych.core._stones.rules import Rules

MIN_SIDE = 2
MAX_SIDE = 20
MIN_COLOURS = 2
MAX_COLOURS = 9

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass(frozen=True, slots=True)
class StonesBoard:
    height: int
    colours: int
    rules: Rules
    columns: tuple[bytes, ...]  # left to right; each holds colours from 1, bottom first
    refill: int = 0  # the generator's state, here so that undo cannot reroll a refill
    points: int = 0  # earned by moves, without the ending's bonus or penalty

    @classmethod
    def from_rows(
        cls, rows: Sequence[Sequence[int]], colours: int, rules: Rules, refill: int = 0
    ) -> StonesBoard:
        """`rows` run from the top, with 0 for an empty cell."""
        columns = tuple(bytes(filter(None, reversed(column))) for column in zip(*rows, strict=True))
        return cls(len(rows), colours, rules, columns, refill)

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def stones(self) -> int:
        return sum(map(len, self.columns))

    @property
    def finished(self) -> bool:
        return not (
            any(a == b for column in self.columns for a, b in pairwise(column))
            or any(
                a == b
                for left, right in pairwise(self.columns)
                for a, b in zip(left, right, strict=False)
            )
        )

    @property
    def score(self) -> int:
        return self.points + (self.rules.ending(self.counts()) if self.finished else 0)

    def counts(self) -> list[int]:
        """How many stones are left of each colour."""
        stones = b"".join(self.columns)
        return [stones.count(colour) for colour in range(1, self.colours + 1)]

    def cell(self, column: int, level: int) -> int:
        """The cell `level` stones above the floor of `column`."""
        return (self.height - 1 - level) * self.width + column

    def colour_at(self, cell: int) -> int:
        """0 for a cell that is empty or off the board."""
        row, column = divmod(cell, self.width)
        level, stones = self.height - 1 - row, self.columns[column]
        return stones[level] if 0 <= level < len(stones) else 0

    def rows(self) -> list[list[int]]:
        width = self.width
        return [
            [self.colour_at(row * width + column) for column in range(width)]
            for row in range(self.height)
        ]

    def group(self, cell: int) -> frozenset[int]:
        """The cells that a move here would empty; none if it is no move."""
        return frozenset(self.cell(column, level) for column, level in self._taken(cell))

    def moves(self) -> list[int]:
        """One cell for each different move."""
        found: dict[frozenset[int], int] = {}
        covered: set[int] = set()
        for cell in range(self.width * self.height):
            if cell not in covered and (group := self.group(cell)):
                found.setdefault(group, cell)
                if self.rules.shape == "group":
                    covered |= group
        return list(found.values())

    def after(self, cell: int) -> StonesBoard | None:
        """The position after a move at `cell`, or None if it is no move."""
        taken = self._taken(cell)
        if not taken:
            return None
        columns = list(self.columns)
        for column, level in sorted(taken, reverse=True):
            columns[column] = columns[column][:level] + columns[column][level + 1 :]
        refill = self.refill
        if not all(columns):
            random, height = Random(refill), self.height if self.rules.refills else 0
            columns = self.rules.close(columns, lambda: random_column(height, self.colours, random))
            refill = random.state
        points = self.points + self.rules.points(len(taken))
        return StonesBoard(self.height, self.colours, self.rules, tuple(columns), refill, points)

    def _taken(self, cell: int) -> set[tuple[int, int]]:
        colour = self.colour_at(cell)
        if not colour:
            return set()
        columns, width = self.columns, self.width
        start = (cell % width, self.height - 1 - cell // width)
        taken = {start}
        floods = self.rules.shape == "group"
        pending: list[tuple[tuple[int, int], Sequence[tuple[int, int]]]] = [(start, STEPS)]
        while pending:
            (column, level), steps = pending.pop()
            for step in steps:
                x, y = place = column + step[0], level + step[1]
                if (
                    0 <= x < width
                    and 0 <= y < len(columns[x])
                    and columns[x][y] == colour
                    and place not in taken
                ):
                    taken.add(place)
                    pending.append((place, STEPS if floods else (step,)))
        return taken if len(taken) > 1 else set()


def random_column(height: int, colours: int, random: Random) -> bytes:
    return bytes(1 + random.below(colours) for _ in range(height))
