"""A full moon over the sea, and a lighthouse on its cliff."""

import numpy as np
from PySide6.QtGui import QImage

from scripts.art.canvas import Canvas, box, gradient, polygon
from scripts.art.fields import bell, mix, ramp, smoothstep
from scripts.art.noise import fractal, ridges
from scripts.art.scenery import clouds, stars

HORIZON = 0.58
MOON = 0.22, 0.22
LAMP = 1.42, 0.305


def render() -> QImage:
    canvas = Canvas(1600, 1000, seed=6)
    canvas.paint(ramp(canvas.y / HORIZON, "#080e2c", "#142454", "#38508c"))
    stars(canvas, 1500, smoothstep(0.55, 0.1, canvas.y))
    moon = canvas.distance(*MOON)
    clouds(canvas, HORIZON, -0.3 + 0.9 * canvas.y, "#5c70a8", "#141c40", seed=5)
    canvas.light("#a8c0ff", 1.3 * np.exp(-moon / 0.1) + 0.25 * np.exp(-moon / 0.4))
    seas = smoothstep(-0.2, 0.6, fractal(canvas.x * 22, canvas.y * 22, 3, 5, 0.6))
    canvas.paint(mix("#fffdf0", "#c8d0e0", seas), canvas.inside(0.058 - moon))
    _sea(canvas)
    _lighthouse(canvas)
    _cliffs(canvas)
    canvas.bloom(12, 0.3)
    return canvas.finish()


def _sea(canvas: Canvas) -> None:
    below = np.maximum(canvas.y - HORIZON, 0)
    depth = 1 / (below + 0.06)
    waves = fractal((canvas.x - 0.8) * depth * 2.2, depth * 11, 7, 5, 0.66)
    water = ramp(0.62 - below * 0.9 + 0.22 * waves, "#040a20", "#102450", "#3c5894")
    canvas.paint(water, canvas.inside(canvas.y - HORIZON))
    path = bell(canvas.x - MOON[0], 0.06 + 0.36 * below) * canvas.inside(canvas.y - HORIZON)
    canvas.light("#e0e8ff", path * (0.2 + 2.4 * smoothstep(0.75 - 0.6 * path, 1.1, waves)))


def _lighthouse(canvas: Canvas) -> None:
    x, y = LAMP
    with canvas.layer() as painter:
        wall = gradient((x - 0.02, 0), (x + 0.02, 0), "#b8c4e4", "#5c6898", "#242c54")
        polygon(
            painter,
            [
                (x - 0.013, y + 0.014),
                (x + 0.013, y + 0.014),
                (x + 0.023, y + 0.2),
                (x - 0.023, y + 0.2),
            ],
            wall,
        )
        box(painter, x + 0.02, y + 0.125, 0.06, 0.07, "#3c4874")
        polygon(
            painter,
            [
                (x + 0.015, y + 0.127),
                (x + 0.028, y + 0.105),
                (x + 0.072, y + 0.105),
                (x + 0.086, y + 0.127),
            ],
            "#10162e",
        )
        for across, down in [(-0.003, 0.05), (-0.003, 0.1), (0.035, 0.134), (0.06, 0.134)]:
            box(painter, x + across, y + down, 0.006, 0.01, "#ffd078")
        box(painter, x - 0.01, y - 0.01, 0.02, 0.02, "#ffe8a8")
        box(painter, x - 0.019, y + 0.009, 0.038, 0.007, "#10162e")
        polygon(painter, [(x - 0.015, y - 0.01), (x, y - 0.028), (x + 0.015, y - 0.01)], "#10162e")
    lamp = canvas.distance(x, y)
    beam = bell(np.arctan2(canvas.y - y, x - canvas.x) + 0.04, 0.075) * np.exp(-lamp / 0.3)
    canvas.light("#ffdc90", 0.9 * beam + 1.8 * np.exp(-lamp / 0.018))


def _cliffs(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    crags, beside = (ridges((x + shift) * 13, y * 7, 4, 6) for shift in (0, -0.003))
    for edge, top, foot, haze in [(1.17, 0.46, 0.66, 0.2), (1.36, 0.72, 0.9, 0.0)]:
        crest = (
            foot
            + 0.03
            - (foot + 0.03 - top) * smoothstep(edge - 0.1, edge + 0.2, x + 0.05 * (crags - 0.6))
        )
        crest = crest + 0.008 * fractal(x * 25, 0, 2)
        waterline = foot + 0.1 * (x - edge) + 0.025 * (crags - 0.6)
        shore = smoothstep(edge - 0.1, edge, x)
        canvas.paint("#040818", 0.7 * shore * smoothstep(0.12, 0, y - waterline) * (y > waterline))
        surf = bell(y - waterline, 0.008) * smoothstep(-0.2, 0.7, fractal(x * 40, y * 170, 9, 3))
        canvas.light("#90a8e0", 0.7 * surf * shore)
        lit = (0.3 + 5 * (crags - beside)) * np.exp(-(y - crest).clip(0) * 6)
        rock = mix(ramp(lit, "#040816", "#18244c", "#54689c"), "#203468", haze)
        canvas.paint(rock, canvas.inside(np.minimum(y - crest, waterline - y)))
