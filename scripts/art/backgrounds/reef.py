"""Shafts of sunlight between the walls of a reef."""

import numpy as np
from PySide6.QtGui import QImage, QPainter

from scripts.art.canvas import Canvas, Points, curve, gradient, oval, placed, polygon
from scripts.art.fields import Field, bell, mix, ramp, smoothstep
from scripts.art.noise import cells, fractal, noise
from scripts.art.scenery import branch


def render() -> QImage:
    canvas = Canvas(1600, 1000, seed=4)
    x, y = canvas.x, canvas.y
    water = ramp(
        canvas.distance(0.6, -0.15, 1.3) / 1.6,
        "#78e4e0",
        "#1ca0c0",
        "#0c6098",
        "#083868",
        "#041c40",
    )
    canvas.paint(water)
    depth = 1 / (0.36 - np.minimum(y, 0.3))
    waves = fractal((x - 0.7) * depth * 2.6, depth * 6, 2, 4)
    canvas.light(
        "#c8fff4",
        0.8 * bell(waves, 0.25) * smoothstep(0.2, -0.05, y) * (0.12 + bell(x - 0.6, 0.45)),
    )
    _floor(canvas)
    for index in range(3):
        _wall(canvas, water, index)
        rays = fractal(np.arctan2(x - 0.55, y + 0.4) * 9, 0, 5 + index, 3, 0.6)
        canvas.light(
            "#a0f0e8", 0.3 * smoothstep(-0.1, 0.9, rays) * np.exp(-y * 2.2) * bell(x - 0.7, 0.8)
        )
    _life(canvas, water)
    return canvas.finish()


def _floor(canvas: Canvas) -> None:
    depth = 1 / np.maximum(canvas.y - 0.6, 0.05)
    u, v = (canvas.x - 0.8) * depth * 4, depth * 6
    _, wall, _ = cells(u + 0.4 * noise(u, v, 1), v + 0.4 * noise(u, v, 2), 3)
    sand = mix("#186888", "#78d0c8", 0.5 * np.exp(-wall * 9) + 0.3 * bell(canvas.x - 0.8, 0.4))
    canvas.paint(sand, smoothstep(0.72, 1.05, canvas.y))


def _wall(canvas: Canvas, water: Field, index: int) -> None:
    rng, x, y, near = canvas.rng, canvas.x, canvas.y, (index + 1) / 3
    crest = (
        0.8
        + 0.14 * index
        - (0.4 + 0.02 * index) * smoothstep(0.1 + 0.08 * index, 0.95, abs(x - 0.8))
    )
    crest = crest + 0.045 * fractal(x * 6, 0, 10 + index, 6)
    with canvas.layer(tint=mix(water, "#03303c", 0.1 + 0.75 * near), soft=2.2 - index) as painter:
        for column in [*rng.integers(0, 260, 5), *rng.integers(1340, 1600, 5)]:
            _kelp(painter, rng, x[0, column], crest[0, column] + 0.03, rng.uniform(0.2, 0.5))
    lumps, raised = (fractal(x * 12, (y + lift) * 15, 20 + index, 5, 0.55) for lift in (0, 0.007))
    lit = (0.35 + 1.1 * (raised - lumps)) * np.exp(-(y - crest).clip(0) * 6)
    rock = mix(water, ramp(lit, "#02142c", "#0c4860", "#40a0a0"), 0.05 + 0.85 * near**1.3)
    canvas.paint(rock, canvas.inside(y - crest) * (1 if index else smoothstep(0.9, 0.7, y)))
    with canvas.layer(soft=1.6 - index * 0.6) as painter:
        for column in [*rng.integers(0, 480, 11), *rng.integers(1120, 1600, 11)]:
            root = np.array(
                [x[0, column], crest[0, column] + rng.uniform(0.005, 0.005 + 0.09 * index)]
            )
            hue = ramp(rng.random(), "#9850b0", "#e06080", "#e89060", "#48b098")
            colour = mix(water[700, column] * 0.8, hue, 0.62 * near**2.5)
            stem = gradient(
                (0, root[1] + 0.004),
                (0, root[1] - 0.07 * near),
                "#00042038",
                colour * 0.8,
                colour * 1.15,
            )
            for angle in (-0.8, -0.4, 0, 0.4, 0.8):
                branch(
                    painter,
                    rng,
                    root,
                    angle,
                    rng.uniform(0.018, 0.032) * near,
                    0.0068 * near,
                    stem,
                )


def _kelp(painter: QPainter, rng: np.random.Generator, x: float, y: float, height: float) -> None:
    up = np.linspace(0, height, int(height * 60))
    sway = x + 0.02 * np.sin(up * 13 + rng.uniform(0, 6)) + up * 0.08
    polygon(
        painter,
        [
            *zip(sway - 0.0012, y - up, strict=True),
            *zip(sway[::-1] + 0.0012, y - up[::-1], strict=True),
        ],
        "black",
    )
    for index, (across, rise) in enumerate(zip(sway, up, strict=True)):
        with placed(
            painter,
            across,
            y - rise,
            rng.uniform(0.04, 0.07),
            10 + (-1) ** index * rng.uniform(18, 45),
        ):
            polygon(
                painter,
                [
                    *curve((0, 0), (-0.2, -0.5), (0.15, -1)),
                    *curve((0.15, -1), (0.14, -0.4), (0, 0)),
                ],
                "black",
            )


def _mirrored(half: Points) -> Field:
    points = np.array(list(half))
    return np.vstack([points, points[::-1] * (1, -1)])


def _life(canvas: Canvas, water: Field) -> None:
    rng = canvas.rng
    fish = [*curve((1, 0), (0.4, 0.62), (-0.65, 0.05)), (-1.05, 0.32), (-0.92, 0)]
    with canvas.layer(tint=water * 0.45, opacity=0.8) as painter:
        for start, pull, end in [
            ((0.02, 0.2), (0.2, 0.42), (0.55, 0.3)),
            ((1.0, 0.56), (1.3, 0.52), (1.55, 0.3)),
        ]:
            path = curve(start, pull, end)
            for point, step in zip(path[1:], np.diff(path, axis=0), strict=True):
                for x, y in rng.normal(point, 0.028, (3, 2)):
                    with placed(
                        painter,
                        x,
                        y,
                        rng.uniform(0.006, 0.014),
                        np.degrees(np.arctan2(step[1], step[0])),
                    ):
                        polygon(painter, _mirrored(fish), "black")
    wing = [
        (0.42, 0),
        (0.56, 0.1),
        *curve((0.42, 0.16), (0.35, 0.7), (-0.22, 1.1)),
        *curve((-0.22, 1.1), (-0.05, 0.4), (-0.5, 0.1)),
        (-0.6, 0.02),
        (-1.5, 0),
    ]
    with canvas.layer(tint=water * 0.6, opacity=0.75, soft=1) as painter:
        for x, y, size, degrees in [(1.3, 0.19, 0.085, 205), (1.14, 0.29, 0.045, 195)]:
            with placed(painter, x, y, size, degrees):
                polygon(painter, _mirrored(wing), "black")
    with canvas.layer(tint="#c0f8ff", opacity=0.35, soft=0.7) as painter:
        for x, y, size in rng.random((300, 3)):
            oval(painter, x * 1.6, y, 0.0005 + 0.002 * size**6, 0.0005 + 0.002 * size**6, "black")
