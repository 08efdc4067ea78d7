"""Painted houses along a quay, with a lighthouse and sailing boats."""

import numpy as np
from numpy.random import Generator
from PySide6.QtGui import QImage, QPainter

from scripts.art.canvas import Canvas, box, curve, gradient, line, oval, placed, polygon
from scripts.art.fields import bell, blur, mix, ramp, rgb, smoothstep
from scripts.art.noise import cells, fractal, ridges
from scripts.art.scenery import bird, clouds
from scripts.art.terrain import Terrain

WATERLINE = 0.62
WALLS = "#e84838", "#ffc838", "#3890d8", "#fff0d8", "#f88830", "#48b888", "#f890a8", "#9070d0"
ROOFS = "#b83c24", "#d86030", "#485878", "#903028"


def render() -> QImage:
    canvas = Canvas(1200, 1200, seed=14)
    x, y = canvas.x, canvas.y
    canvas.paint(ramp(y / 0.62 + 0.25 * x - 0.1, "#2070d8", "#58b0f0", "#b8e4f8", "#ffe8c0"))
    clouds(canvas, 0.6, 0.02, "#ffffff", "#b0c4e8", seed=9)
    sun = canvas.distance(0.66, 0.13)
    canvas.light("#ffd870", 1.4 * np.exp(-sun / 0.08))
    canvas.paint("#fff0a0", 0.8 * bell(sun, 0.08))
    canvas.paint("#fffef0", smoothstep(0.046, 0.036, sun))
    _hills(canvas)
    plaster = 1 + 0.035 * fractal(x * 50, y * 50, 2, 4, 0.7)
    with canvas.layer(grain=plaster) as painter:
        _town(painter, canvas.rng)
        _lighthouse(painter)
    _, joint, stone = cells(x * 42, y * 90, 3)
    quay = (
        ramp(stone, "#988878", "#d8c8a8")
        * (1 - 0.4 * bell(joint, 0.1) - 0.5 * bell(y - WATERLINE, 0.008))[..., None]
    )
    canvas.paint(quay, canvas.inside(y - 0.59) * canvas.inside(abs(x - 0.745) - 0.045))
    _water(canvas)
    with canvas.layer(grain=plaster) as painter:
        _boat(painter, 0.75, 0.655, 0.045, "#284878", "#ffffff", "#ffffff")
        _boat(painter, 0.1, 0.76, 0.08, "#ffc020", "#ffffff", "#30b080")
        _boat(painter, 0.58, 0.77, 0.085, "#f8f4ec", "#ffd030", "#9060d0")
        _boat(painter, 0.85, 0.89, 0.125, "#1c58a8", "#ff8028", "#ffffff")
        _boat(painter, 0.33, 0.93, 0.15, "#d83030", "#ffffff", "#e84040")
        for across, down, colour in [(0.07, 0.93, "#f04830"), (0.66, 0.95, "#28b060")]:
            _buoy(painter, across, down, colour)
        for across, down, size in [
            (0.55, 0.85, 0.022),
            (0.6, 0.86, 0.012),
            (0.635, 0.852, 0.012),
            (0.06, 0.83, 0.024),
            (0.82, 0.955, 0.022),
        ]:
            _duck(painter, across, down, size)
        _kite(painter, 0.46, 0.15, 25, "#e83038", "#ffd030", "#30b080", "#ff8028")
        _kite(painter, 0.815, 0.2, 18, "#9060d0", "#f85898", "#9060d0", "#f85898")
        for across, down, size in [
            (0.1, 0.07, 0.035),
            (0.19, 0.11, 0.022),
            (0.33, 0.06, 0.028),
            (0.57, 0.22, 0.024),
            (0.93, 0.07, 0.036),
            (0.95, 0.2, 0.02),
            (0.73, 0.33, 0.024),
        ]:
            tilt = canvas.rng.normal(0, 14)
            bird(painter, across, down + size * 0.08, size, tilt, "#485878")
            bird(painter, across, down, size * 0.92, tilt, "#ffffff")
    return canvas.finish()


def _hills(canvas: Canvas) -> None:
    x, y, rng = canvas.x, canvas.y, canvas.rng
    land = Terrain(canvas, 3, 12, rows=900)
    height = (
        3.5
        * bell(land.z - 9, 2.4)
        * np.exp(-abs(land.x - 0.8) / 4)
        * (0.6 + 0.42 * ridges(land.x * 0.5, land.z * 0.4, 3, 6))
    )
    rock = mix(
        "#7898b8", "#ffffff", smoothstep(1.2, 1.35, height * 0.45 + land.normals(height)[..., 1])
    )
    light = rgb("#a0b4e0") + rgb("#907850") * land.sunlight(height, 1, 0.7)[..., None]
    land.draw(height, mix(rock * light, "#b8d8e4", 0.15 + np.exp(-height * 1.5)), WATERLINE, eye=0)
    crest = 0.76 - 0.57 * bell(x - 0.1, 0.48) + 0.012 * fractal(x * 8, 0, 6)
    canvas.paint(
        ramp(0.5 + 0.4 * fractal(x * 9, y * 18, 7), "#489838", "#a8d450"), canvas.inside(y - crest)
    )
    with canvas.layer() as painter:
        for column, down in zip(
            rng.integers(0, 660, 110), np.sort(rng.uniform(0, 0.2, 110)), strict=True
        ):
            green = ramp(rng.random(), "#1c6838", "#489830")
            for across, up in rng.normal(0, 0.006, (6, 2)):
                centre = x[0, column] + across, crest[0, column] + down + up
                leaves = gradient(
                    (centre[0] + 0.008, centre[1] - 0.01),
                    (centre[0], centre[1] + 0.01),
                    green * 1.5,
                    green * 0.8,
                )
                oval(painter, *centre, 0.01, 0.01, leaves)


def _town(painter: QPainter, rng: Generator) -> None:
    _clock_tower(painter)
    for row, (foot, end, size) in enumerate(
        [(0.35, 0.18, 0.052), (0.44, 0.42, 0.06), (0.592, 0.64, 0.088)]
    ):
        left, index = -0.015, row * 3
        while left < end:
            width = size * rng.uniform(0.88, 1.1)
            with placed(painter, left, foot + (row < 2) * left * 0.1, width):
                _house(painter, rng, WALLS[index % 8], storeys=int(rng.integers(2, 4)) + (row == 2))
            left, index = left + width * (1 if row == 2 else 1.25), index + 1


def _house(painter: QPainter, rng: Generator, wall: str, storeys: int) -> None:
    top, roof = -0.42 * storeys - 0.08, ROOFS[rng.integers(4)]
    face = gradient((1, top), (0, 0), mix(wall, "#ffffff", 0.15), rgb(wall) * 0.85)
    box(painter, 0.68, top - 0.5, 0.12, 0.5, "#884838")
    box(painter, 0, top, 1, -top, face)
    if rng.random() < 0.55:
        gable = [(-0.02, top + 0.01), (0.5, top - 0.52), (1.02, top + 0.01)]
        polygon(painter, gable, face)
        line(painter, np.add(gable, (0, 0.06)), 0.08, "#30000020")
        line(painter, gable, 0.08, roof)
        oval(painter, 0.5, top - 0.15, 0.1, 0.1, "#ffffff")
        oval(painter, 0.5, top - 0.15, 0.07, 0.07, "#305080")
    else:
        polygon(painter, [(-0.05, top), (0.1, top - 0.38), (0.9, top - 0.38), (1.05, top)], roof)
        for up in (0.09, 0.18, 0.27):
            line(
                painter,
                [(up * 0.4 - 0.04, top - up), (1.04 - up * 0.4, top - up)],
                0.015,
                "#40000000",
            )
        box(painter, 0, top, 1, 0.06, "#40000020")
    box(painter, 0, top, 0.04, -top, "#30000020")
    door = rng.integers(3)
    for storey in range(storeys):
        for bay in range(3):
            left, up = 0.12 + bay * 0.28, -0.42 * storey - 0.36
            if storey == 0 and bay == door:
                box(painter, left - 0.01, up, 0.22, 0.36, "#ffffff")
                box(painter, left + 0.015, up + 0.025, 0.17, 0.335, roof)
                continue
            box(painter, left - 0.015, up + 0.02, 0.21, 0.27, "#30000020")
            box(painter, left, up, 0.2, 0.26, "#ffffff")
            glass = gradient((0, up), (0, up + 0.26), "#203860", "#68a8d8")
            for across, down in [(0.022, 0.022), (0.108, 0.022), (0.022, 0.138), (0.108, 0.138)]:
                box(painter, left + across, up + down, 0.07, 0.1, glass)
            if rng.random() < 0.25:
                line(painter, [(left, up + 0.28), (left + 0.2, up + 0.28)], 0.06, "#288038")
                for bloom in (0.02, 0.1, 0.18):
                    oval(painter, left + bloom, up + 0.255, 0.03, 0.03, "#ff4878")


def _clock_tower(painter: QPainter) -> None:
    with placed(painter, 0.31, 0.42, 0.1):
        box(painter, -0.3, -2, 0.6, 2, gradient((-0.3, 0), (0.3, 0), "#d8c0a0", "#fff4dc"))
        polygon(
            painter,
            [(-0.37, -2), (0, -3), (0.37, -2)],
            gradient((-0.3, 0), (0.3, 0), "#187068", "#58c8a8"),
        )
        oval(painter, 0, -1.65, 0.22, 0.22, "#885830")
        oval(painter, 0, -1.65, 0.185, 0.185, "#ffffff")
        line(painter, [(0, -1.79), (0, -1.65), (0.09, -1.6)], 0.025, "#282030")
        for side in (-0.11, 0.11):
            line(painter, [(side, -1.25), (side, -1.05)], 0.1, "#484058")


def _lighthouse(painter: QPainter) -> None:
    with placed(painter, 0.89, 0.592, 0.1):
        for band in range(5):
            low, high = 0.46 - band * 0.04, 0.42 - band * 0.04
            colour = rgb("#ffffff" if band % 2 else "#e83030")
            paint = gradient(
                (-0.45, 0), (0.45, 0), colour * (0.6, 0.6, 0.75), colour, colour * 0.92
            )
            polygon(
                painter,
                [
                    (-low, -band * 0.52),
                    (low, -band * 0.52),
                    (high, -band * 0.52 - 0.525),
                    (-high, -band * 0.52 - 0.525),
                ],
                paint,
            )
            line(painter, [(0, -band * 0.52 - 0.3), (0, -band * 0.52 - 0.2)], 0.1, "#283858")
        box(painter, -0.19, -3.02, 0.38, 0.4, gradient((0, -3), (0, -2.6), "#fff8c0", "#ffb830"))
        polygon(painter, [(-0.28, -3), (0, -3.32), (0.28, -3)], "#b82028")
        line(painter, [(-0.36, -2.6), (0.36, -2.6)], 0.07, "#283048")
        line(painter, [(-0.36, -2.76), (0.36, -2.76)], 0.02, "#283048")
        for post in np.linspace(-0.36, 0.36, 5):
            line(painter, [(post, -2.6), (post, -2.76 if abs(post) > 0.2 else -3)], 0.02, "#283048")


def _water(canvas: Canvas) -> None:
    below = np.maximum(canvas.y - WATERLINE, 0)
    ripple = fractal((canvas.x - 0.5) / (below + 0.2) * 5, 13 / (below + 0.2), 4, 3)
    mirror = blur(
        canvas.reflection(WATERLINE, (0.004 + 0.04 * below) * ripple, 0.06 * below * ripple), 1.8
    )
    sea = ramp(
        below / 0.4 + 0.2 * ripple + 0.55 * (0.5 - canvas.x), "#28c0c8", "#1088c0", "#0c50a0"
    )
    canvas.paint(mix(mirror * 0.9, sea, 0.3 + below * 2), canvas.inside(canvas.y - WATERLINE))
    canvas.light("#ffffff", 0.5 * bell(ripple - 0.8, 0.14) * (below > 0))


def _boat(
    painter: QPainter, x: float, y: float, size: float, hull: str, mainsail: str, jib: str
) -> None:
    with placed(painter, x, y, size):
        for row in range(7):
            painter.setOpacity(0.5 - 0.06 * row)
            sway, reach = 0.06 * np.sin(row * 2.4), 0.72 - 0.07 * row
            oval(
                painter,
                sway,
                0.02 + row * 0.055,
                reach,
                0.028,
                rgb(hull) * 0.5 if row < 3 else mainsail,
            )
        painter.setOpacity(1)
        main = [
            (-0.03, -1.95),
            *curve((-0.03, -1.95), (-0.62, -1.3), (-0.8, -0.42)),
            (-0.03, -0.42),
        ]
        polygon(
            painter,
            main,
            gradient((-0.8, 0), (0, 0), mainsail, mainsail, rgb(mainsail) * (0.78, 0.8, 0.88)),
        )
        for up, reach in [(0.8, 0.68), (1.15, 0.55), (1.5, 0.36)]:
            line(
                painter,
                curve((-0.04, -up), (-reach / 2, 0.05 - up), (-reach, -up)),
                0.008,
                "#40202040",
            )
        fore = [
            *curve((0.05, -1.8), (0.7, -1.15), (0.9, -0.36)),
            *curve((0.9, -0.36), (0.5, -0.48), (0.1, -0.4)),
            *curve((0.1, -0.4), (0.24, -1), (0.05, -1.8)),
        ]
        polygon(painter, fore, gradient((0.1, 0), (0.8, 0), rgb(jib) * (0.78, 0.8, 0.88), jib, jib))
        line(painter, [(0, -0.2), (0, -2.1)], 0.03, "#684020")
        line(painter, [(0, -0.41), (-0.83, -0.41)], 0.03, "#684020")
        polygon(painter, [(0, -2.1), (-0.28, -2.03), (0, -1.98)], "#e83058")
        box(painter, -0.45, -0.34, 0.55, 0.14, "#f4e4c8")
        deck = curve((-0.88, -0.26), (0, -0.17), (0.98, -0.32))
        keel = [*curve((0.98, -0.32), (0.85, -0.08), (0.62, 0)), (-0.76, 0)]
        polygon(painter, [*deck, *keel], gradient((0, -0.25), (0, 0), hull, rgb(hull) * 0.65))
        line(painter, deck, 0.035, "#fff8e8")
        for porthole in (-0.3, 0, 0.3):
            oval(painter, porthole, -0.125, 0.042, 0.042, "#f8e0a0")
            oval(painter, porthole, -0.125, 0.028, 0.028, "#203860")
        line(painter, [(-0.82, 0), (0.7, 0)], 0.016, "#c0ffffff")


def _duck(painter: QPainter, x: float, y: float, size: float) -> None:
    down = gradient((0, -1.4), (0, 0.2), "#ffffff", "#c8d4e8") if size > 0.015 else "#ffd838"
    with placed(painter, x, y, size):
        oval(painter, 0, 0.15, 1.4, 0.25, "#50082850")
        polygon(
            painter,
            [
                *curve((-0.9, -0.6), (0, -0.9), (1.2, -0.75)),
                *curve((1.2, -0.75), (1, 0.15), (0.3, 0.1)),
                *curve((-0.5, 0.1), (-1.1, 0), (-0.9, -0.6)),
            ],
            down,
        )
        polygon(painter, [(-1, -1.2), (-1.5, -0.98), (-1, -0.9)], "#ff8020")
        oval(painter, -0.7, -1.08, 0.42, 0.45, down)
        oval(painter, -0.83, -1.18, 0.07, 0.07, "#202030")


def _kite(painter: QPainter, across: float, down: float, degrees: float, *colours: str) -> None:
    with placed(painter, across, down, 0.04, degrees):
        tail = curve((0, 1.3), (-0.6, 2.4), (0.9, 3.2))
        line(painter, tail, 0.03, "#485878")
        for x, y in tail[4::5]:
            polygon(
                painter,
                [
                    (x - 0.2, y - 0.12),
                    (x + 0.2, y + 0.12),
                    (x + 0.2, y - 0.12),
                    (x - 0.2, y + 0.12),
                ],
                "#e83058",
            )
        corners = [(0, -0.8), (0.7, 0), (0, 1.3), (-0.7, 0)]
        for index, colour in enumerate(colours):
            polygon(painter, [(0, 0), corners[index - 1], corners[index]], colour)


def _buoy(painter: QPainter, x: float, y: float, colour: str) -> None:
    with placed(painter, x, y, 0.03, 6):
        oval(painter, 0, 0.2, 1.2, 0.3, "#50082850")
        polygon(painter, [(-0.55, 0), (-0.18, -1.7), (0.18, -1.7), (0.55, 0)], colour)
        polygon(painter, [(-0.42, -0.6), (-0.32, -1.05), (0.32, -1.05), (0.42, -0.6)], "#ffffff")
        line(painter, [(-0.6, 0), (0.6, 0)], 0.36, rgb(colour) * 0.75)
        oval(painter, 0, -1.85, 0.22, 0.22, "#ffe060")
