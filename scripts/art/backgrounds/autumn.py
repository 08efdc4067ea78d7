"""A beech wood in autumn, with the sun coming through fog."""

import numpy as np
from PySide6.QtGui import QImage, QPainter

from scripts.art.canvas import Canvas, gradient, placed, polygon
from scripts.art.fields import Field, bell, ramp, smoothstep
from scripts.art.noise import fractal, noise
from scripts.art.scenery import branch

SUN = 0.62, 0.34
LEAF = [(-1, 0), (-0.5, 0.48), (0.2, 0.5), (1.1, 0), (0.2, -0.5), (-0.5, -0.48)]
FOLIAGE = "#701c0c", "#c04810", "#ec8418", "#fcc040"


def render() -> QImage:
    canvas = Canvas(1600, 1000, seed=7)
    x, y, sun = canvas.x, canvas.y, canvas.distance(*SUN)
    fog = ramp(sun / 1.15, "#fff0c4", "#f0c080", "#c08c5c", "#806050")
    canvas.paint(fog)
    _ground(canvas, fog)
    for near, trees in [(0.1, 30), (0.25, 18), (0.45, 10), (0.7, 6), (1, 4)]:
        _stand(canvas, fog, near, trees)
        if near < 1:
            rays = smoothstep(-0.2, 0.8, fractal(np.arctan2(x - 0.5, y + 0.15) * 8, 0, 3, 3))
            canvas.light("#ffd088", 0.2 * rays * bell(sun, 0.6) * smoothstep(0.95, 0.6, y))
    canvas.bloom(16, 0.15)
    return canvas.finish()


def _ground(canvas: Canvas, fog: Field) -> None:
    rng = canvas.rng
    clear = smoothstep(0.64, 1, canvas.y)
    canvas.paint("#4c200c", clear)
    with canvas.layer(opacity=clear, soft=0.7) as painter:
        for x, near, tone in rng.random((9000, 3)):
            patch = 0.3 * bell(x - 0.42, 0.25) + 0.5 * tone
            with placed(
                painter,
                x * 1.6,
                0.68 + 0.33 * near**1.4,
                0.003 + 0.009 * near**2,
                rng.normal(0, 18),
            ):
                polygon(
                    painter, np.array(LEAF) * (1.2, 0.7), ramp(patch, *FOLIAGE) * (0.6 + patch / 2)
                )
    canvas.paint(fog, 0.5 * bell(canvas.y - 0.7, 0.1))


def _stand(canvas: Canvas, fog: Field, near: float, trees: int) -> None:
    rng, foot = canvas.rng, 0.68 + 0.3 * near**1.3
    # The nearer the trees, the wider the clearing between them.
    gap, order = 0.04 + 0.48 * near, np.arange(trees)
    aside = gap + (order // 2 + rng.uniform(0.1, 0.9, trees)) * (0.82 - gap) * 2 / trees
    bark = 1 + 0.4 * near * fractal(canvas.x * 130, canvas.y * 16, 5, 3)
    rooted = smoothstep(foot + 0.02, foot - 0.05 + 0.045 * near, canvas.y)
    mist, haze = fog * (1, 0.96, 0.9), 0.92 - 0.9 * near**0.85
    twigs: list[Field] = []
    with canvas.layer(mist, haze, rooted, soft=1.8 * (1 - near), grain=bark) as painter:
        for x in 0.8 + aside * (-1) ** order:
            girth = (0.004 + 0.028 * near**1.3) * rng.uniform(0.7, 1.2)
            twigs += _tree(painter, rng, x, foot + 0.02, girth)
    with canvas.layer(mist, haze * 0.9, soft=0.5 + 1.5 * (1 - near)) as painter:
        for twig in twigs:
            tone = rng.uniform(0.2, 0.75) + 0.3 - 0.55 * near * abs(twig[0] - SUN[0]) - 0.2 * near
            for x, y in rng.normal(twig, (0.022, 0.011), (int(11 - 3 * near), 2)):
                size = (0.004 + 0.005 * near) * rng.uniform(0.7, 1.2)
                with placed(painter, x, y, size, rng.normal(30, 50)):
                    polygon(painter, LEAF, ramp(tone + rng.normal(0, 0.12), *FOLIAGE))


def _tree(
    painter: QPainter, rng: np.random.Generator, x: float, foot: float, girth: float
) -> list[Field]:
    y = np.linspace(foot, -0.05, 60)
    middle = x + rng.normal(0, 0.04) * (foot - y) + 0.014 * noise(y * 3, 0, int(rng.integers(999)))
    half = girth * (0.65 + 0.35 * y / foot + 0.9 * np.exp((y - foot) / (girth * 1.6)))
    towards_sun = np.sign(SUN[0] - x) * girth * 1.4
    bark = gradient(
        (middle[25] + towards_sun, 0),
        (middle[25] - towards_sun, 0),
        "#784824",
        "#301c14",
        "#1c1210",
    )
    twigs = []
    for index, level in enumerate(rng.integers(32, 56, 4)):
        start, angle = np.array([middle[level], y[level]]), (-1) ** index * rng.uniform(0.7, 1.3)
        twigs += branch(painter, rng, start, angle, 0.06 + girth * 2, girth * 0.42, "#2c1a12")
    polygon(
        painter, np.column_stack([[*middle - half, *(middle + half)[::-1]], [*y, *y[::-1]]]), bark
    )
    return twigs
