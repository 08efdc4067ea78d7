"""The curtain's rectangle, in percent of its monitor, so that it outlasts a change of screen."""

from __future__ import annotations

from typing import NamedTuple

from triptych.core._curtain.geometry import Rect, Side


class Frame(NamedTuple):
    left: float = 0
    top: float = 0
    right: float = 100
    bottom: float = 100

    @classmethod
    def at(cls, x: float, y: float, width: float, height: float) -> Frame:
        return cls(x, y, x + width, y + height)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def edge(self, side: Side) -> float:
        return float(getattr(self, side))

    def length_from(self, side: Side) -> float:
        return self.width if side.upright else self.height

    def with_length(self, side: Side, length: float, least: float = 0) -> Frame:
        """Moves that side's edge alone, no further than the monitor's."""
        opposite = self.edge(side) + side.inwards * self.length_from(side)
        edge = clamp(opposite - side.inwards * max(length, least), 0, 100)
        return self._replace(**{side.value: edge})

    def with_height(self, height: float) -> Frame:
        """About its middle."""
        middle = self.middle[1]
        return self._replace(top=middle - height / 2, bottom=middle + height / 2)

    def shifted(self, across: float, down: float) -> Frame:
        return Frame.at(self.left + across, self.top + down, self.width, self.height)

    def kept_inside(self) -> Frame:
        width, height = min(self.width, 100), min(self.height, 100)
        x, y = clamp(self.left, 0, 100 - width), clamp(self.top, 0, 100 - height)
        return Frame.at(x, y, width, height)

    def towards(self, other: Frame, share: float) -> Frame:
        return Frame(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def on(self, area: Rect) -> Rect:
        left, right = (area.x + round(area.width * x / 100) for x in (self.left, self.right))
        top, bottom = (area.y + round(area.height * y / 100) for y in (self.top, self.bottom))
        return Rect.between(left, top, right, bottom)


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
