"""A picture built up in layers of arithmetic and QPainter drawing.

Lengths are in picture heights: y runs from 0 at the top to 1, and x from 0 to the aspect ratio.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPen, QPolygonF

from .fields import Colour, Field, Level, blur, from_image, mix, sample, screen, to_image

Points = Iterable[Iterable[float]]
Fill = Colour | QBrush


class Canvas:
    def __init__(self, width: int, height: int, seed: int) -> None:
        self.width, self.height = width, height
        self.rng = np.random.default_rng(seed)
        self.x = (np.arange(width, dtype=np.float32)[None, :] + 0.5) / height
        self.y = (np.arange(height, dtype=np.float32)[:, None] + 0.5) / height
        self.pixels: Field = np.zeros((height, width, 3), np.float32)

    def paint(self, colour: Colour, amount: Level = 1.0) -> None:
        self.pixels = mix(self.pixels, colour, amount).astype(np.float32)

    def light(self, colour: Colour, amount: Level) -> None:
        self.pixels = screen(self.pixels, colour, amount)

    def distance(self, x: float, y: float, squash: float = 1) -> Field:
        return np.asarray(np.hypot(self.x - x, (self.y - y) * squash))

    def inside(self, depth: Field) -> Field:
        """Antialiased cover of the region where the depth is positive."""
        return np.asarray(np.clip(depth * self.height + 0.5, 0, 1))

    def reflection(self, horizon: float, sway: Level, bob: Level) -> Field:
        columns, rows = np.broadcast_arrays(self.x + sway, 2 * horizon - self.y + bob)
        return sample(
            self.pixels, columns * self.height, np.minimum(rows, horizon) * self.height - 1
        )

    @contextmanager
    def layer(
        self,
        tint: Colour | None = None,
        haze: Level = 1.0,
        opacity: Level = 1.0,
        soft: float = 0,
        grain: Level = 1.0,
    ) -> Iterator[QPainter]:
        """Draw over the picture. Grain multiplies the colours; haze fades them into the tint."""
        with sketch(self.width, self.height, self.height) as (image, painter):
            yield painter
        drawn = from_image(image)
        colour, cover = drawn[..., :3], drawn[..., 3]
        if soft:
            spread = blur(colour * cover[..., None], soft)
            cover = blur(cover, soft)
            colour = np.clip(spread / np.maximum(cover, 1e-3)[..., None], 0, 1)
        colour = colour * np.asarray(grain)[..., None]
        self.paint(colour if tint is None else mix(colour, tint, haze), cover * opacity)

    def bloom(self, pixels: float, strength: float) -> None:
        self.light(blur(np.clip(self.pixels, 0, 1) ** 3, pixels), strength)

    def finish(self) -> QImage:
        # A little grain keeps slow gradients from banding.
        return to_image(self.pixels + self.rng.normal(0, 0.0045, (self.height, self.width, 1)))


@contextmanager
def sketch(width: int, height: int, scale: float) -> Iterator[tuple[QImage, QPainter]]:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(scale, scale)
        yield image, painter


@contextmanager
def placed(
    painter: QPainter, x: float, y: float, size: float, degrees: float = 0
) -> Iterator[None]:
    painter.save()
    painter.translate(x, y)
    painter.rotate(degrees)
    painter.scale(size, size)
    yield
    painter.restore()


def _colour(colour: Colour) -> QColor:
    if isinstance(colour, str):
        return QColor(colour)
    return QColor.fromRgbF(*np.clip(colour, 0, 1).tolist())


def brush(fill: Fill) -> QBrush:
    return fill if isinstance(fill, QBrush) else QBrush(_colour(fill))


def gradient(start: tuple[float, float], end: tuple[float, float], *colours: Colour) -> QBrush:
    blend = QLinearGradient(*start, *end)
    for index, colour in enumerate(colours):
        blend.setColorAt(index / (len(colours) - 1), _colour(colour))
    return QBrush(blend)


def _chain(points: Points) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def polygon(painter: QPainter, points: Points, fill: Fill) -> None:
    painter.setBrush(brush(fill))
    painter.drawPolygon(_chain(points), Qt.FillRule.WindingFill)


def box(painter: QPainter, x: float, y: float, width: float, height: float, fill: Fill) -> None:
    polygon(painter, [(x, y), (x + width, y), (x + width, y + height), (x, y + height)], fill)


def oval(painter: QPainter, x: float, y: float, across: float, down: float, fill: Fill) -> None:
    # Qt flattens curves coarsely when their coordinates are tiny.
    turn = np.linspace(0, 2 * np.pi, 64 if across > 0.012 else 16, endpoint=False)
    polygon(painter, zip(x + across * np.cos(turn), y + down * np.sin(turn), strict=True), fill)


def line(painter: QPainter, points: Points, width: float, fill: Fill) -> None:
    round_ends = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.setPen(QPen(brush(fill), width, Qt.PenStyle.SolidLine, *round_ends))
    painter.drawPolyline(_chain(points))
    painter.setPen(Qt.PenStyle.NoPen)


def curve(start: tuple[float, float], pull: tuple[float, float], end: tuple[float, float]) -> Field:
    """Points along a quadratic Bézier curve."""
    t = np.linspace(0, 1, 20)[:, None]
    return np.asarray((1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end)
