"""The one model that every preset is a case of: a rectangle, its fills, and how it moves."""

from dataclasses import dataclass
from enum import Enum, auto

from triptych.core._curtain.geometry import Side


class Fill(Enum):
    CLEAR = auto()
    SHADE = auto()  # hides or dims
    TINT = auto()  # is read through, so is never opaque


@dataclass(frozen=True, slots=True)
class Shape:
    inside: Fill = Fill.CLEAR
    outside: Fill = Fill.CLEAR
    edges: frozenset[Side] = frozenset()  # that move by themselves
    slides_across: bool = False  # as a whole
    slides_down: bool = False
    heights: tuple[int, int] = (100, 100)  # in percent; for a single edge, its length
    follows: bool = False  # the pointer
    aspect: float | None = None  # width to height in pixels; then it may overhang the monitor
    round: bool = False
    rails: bool = False  # full-height rails; such a curtain remembers nothing
    lesson: bool = False  # whether a clicker steps its edge from line to line

    @property
    def only_edge(self) -> Side | None:
        return next(iter(self.edges)) if len(self.edges) == 1 else None

    @property
    def slides(self) -> bool:
        return self.slides_across or self.slides_down

    @property
    def tints(self) -> bool:
        return Fill.TINT in (self.inside, self.outside)

    @property
    def transparencies(self) -> tuple[int, int]:
        return 20 if self.tints else 0, 100
