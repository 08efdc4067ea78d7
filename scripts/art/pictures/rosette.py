"""A rose window whose colours turn once round the wheel, so that no two parts match."""

import numpy as np
from PySide6.QtGui import QImage, QPainter

from scripts.art.canvas import Canvas, Points, curve, line, placed, polygon
from scripts.art.fields import Colour, Field, bell, mix, ramp, smoothstep
from scripts.art.noise import cells, fractal

WHEEL = (
    "#f02838",
    "#ff7c18",
    "#ffd420",
    "#68cc30",
    "#10b898",
    "#20a0f0",
    "#3858e8",
    "#9840e0",
    "#f040a0",
    "#f02838",
)
LEAD = "#1c1620"
CREAM = "#fff4d0"


def _hue(turn: Field | float) -> Field:
    return ramp(turn % 1, *WHEEL)


def render() -> QImage:
    canvas = Canvas(1200, 1200, seed=13)
    x, y = canvas.x, canvas.y
    turn = np.arctan2(x - 0.5, 0.5 - y) / (2 * np.pi)
    _, wall, shard = cells(x * 24, y * 24, 1)
    outside = canvas.distance(0.5, 0.5) > 0.48
    canvas.paint(
        mix(
            _hue(turn + 0.09 * (shard - 0.5) + 0.5 * outside)
            * (0.62 + 0.38 * (shard * 17 % 1))[..., None],
            LEAD,
            smoothstep(0.09, 0.05, wall),
        )
    )
    with canvas.layer() as painter, placed(painter, 0.5, 0.5, 0.5):
        for step in range(12):
            with placed(painter, 0, 0, 1, step * 30):
                _sector(painter, step)
        _flower(painter, 0, 0, 0.2, 12, "#ffc820", "#2848c0")
        for across, down, petals, turn_of_corner in [
            (-1, -1, 5, 0.0),
            (1, -1, 6, 0.22),
            (1, 1, 8, 0.88),
            (-1, 1, 4, 0.55),
        ]:
            _flower(painter, across * 0.83, down * 0.83, 0.16, petals, _hue(turn_of_corner), CREAM)
    streaks = fractal(x * 30 + 3 * shard, y * 14, 2, 4, 0.55)
    sun = 0.12 * bell(canvas.distance(0.4, 0.35), 0.4)
    canvas.pixels = (
        canvas.pixels.clip(0.001, 1) ** (1 + 0.36 * streaks - sun)[..., None]
        * (0.98 + 0.06 * streaks)[..., None]
    )
    canvas.bloom(7, 0.3)
    return canvas.finish()


def _pane(painter: QPainter, points: Points, colour: Colour, lead: float = 0.008) -> None:
    corners = list(points)
    polygon(painter, corners, colour)
    # Glass darkens towards its lead.
    line(painter, [*corners, corners[0]], lead * 2.6, "#20100820")
    line(painter, [*corners, corners[0]], lead, LEAD)


def _arc(radius: float, start: float, end: float, steps: int = 8) -> Field:
    angles = np.radians(np.linspace(start, end, steps))
    return np.asarray(radius * np.stack([np.sin(angles), -np.cos(angles)], -1))


def _petal(
    painter: QPainter, inner: float, outer: float, width: float, colour: Colour, lead: float = 0.008
) -> None:
    edge = curve((0, -inner), (width * 2, -inner - (outer - inner) * 0.72), (0, -outer))
    _pane(painter, edge, mix(colour, CREAM, 0.25), lead)
    _pane(painter, edge * (-1, 1), colour, lead)


def _flower(
    painter: QPainter,
    x: float,
    y: float,
    radius: float,
    petals: int,
    colour: Colour,
    ground: Colour,
) -> None:
    lead = 0.007 / radius
    with placed(painter, x, y, radius):
        _pane(painter, _arc(1, 0, 360, 60), ground, lead * 1.8)
        for index in range(petals):
            with placed(painter, 0, 0, 1, 360 * index / petals):
                edge = curve((0, 0), (3.8 / petals, -0.78), (0, -0.95))
                _pane(
                    painter,
                    [*edge, *(edge * (-1, 1))[::-1]],
                    mix(colour, CREAM, 0.2 * (index % 2)),
                    lead,
                )
        _pane(painter, _arc(0.26, 0, 360, 30), "#ffe060" if petals < 12 else "#f02838", lead)


def _sector(painter: QPainter, step: int) -> None:
    turn = step / 12
    for index, start in enumerate(range(-15, 15, 5)):
        rim = CREAM if index % 2 else _hue(turn + start / 360)
        _pane(painter, [*_arc(0.985, start, start + 5), *_arc(0.925, start + 5, start)], rim)
    _petal(painter, 0.2, 0.72, 0.135, _hue(turn), lead=0.014)
    _petal(painter, 0.36, 0.63, 0.06, mix(_hue(turn + 0.1), CREAM, 0.55))
    _flower(painter, 0, -0.83, 0.062, 4, _hue(turn + 0.5), CREAM)
    with placed(painter, 0, 0, 1, 15):
        _flower(
            painter,
            0,
            -0.775,
            0.13,
            5 + step % 4,
            _hue(turn + 0.04),
            mix(_hue(turn + 0.5), CREAM, 0.75),
        )
        _petal(painter, 0.18, 0.38, 0.048, mix(_hue(turn + 0.5), CREAM, 0.4))
