"""Snowy peaks at dawn, above forested ridges in mist."""

import numpy as np
from PySide6.QtGui import QImage

from scripts.art.canvas import Canvas, polygon
from scripts.art.fields import bell, mix, ramp, rgb, smoothstep
from scripts.art.noise import fractal, ridges
from scripts.art.scenery import bird, clouds, pine
from scripts.art.terrain import Terrain


def render() -> QImage:
    canvas = Canvas(1600, 1000, seed=1)
    canvas.paint(ramp(canvas.y / 0.55, "#3c5c9c", "#8890c0", "#eab4b0", "#ffd8b0"))
    clouds(canvas, 0.5, -0.05, "#ffd4bc", "#9888b4", seed=3)
    sun = canvas.distance(0.17, 0.33)
    canvas.light("#ffc070", 1.3 * np.exp(-sun / 0.16) + 4 * bell(sun, 0.028))
    _peaks(canvas)
    for index in range(5):
        _forest(canvas, index)
    canvas.light("#ffa860", 0.4 * np.exp(-sun / 0.3))
    with canvas.layer() as painter:
        for x, height in [
            (0.03, 0.56),
            (0.14, 0.4),
            (0.25, 0.27),
            (1.37, 0.3),
            (1.47, 0.46),
            (1.58, 0.6),
        ]:
            pine(painter, canvas.rng, x, 1.03, height, "#0a1a24")
        for x, y in canvas.rng.normal((0.3, 0.2), (0.05, 0.025), (7, 2)):
            bird(
                painter, x, y, canvas.rng.uniform(0.006, 0.011), canvas.rng.normal(0, 15), "#584c70"
            )
    return canvas.finish()


def _peaks(canvas: Canvas) -> None:
    land = Terrain(canvas, 5, 12, rows=700)
    mass = bell(land.z - 8.5, 2.4) * (
        0.5 + 0.55 * bell(land.x - 4.2, 3.4) + 0.2 * bell(land.x + 2, 1.6)
    )
    height = 3.1 * mass * (0.22 + 0.9 * ridges(land.x * 0.36, land.z * 0.3, 5, 7))
    upright = land.normals(height)[..., 1]
    snow = smoothstep(0.88, 1.02, upright + 0.27 * height)
    light = rgb("#8090cc") * (0.7 + 0.3 * upright[..., None])
    light = light + rgb("#ffa060") * 0.95 * land.sunlight(height, -1, 0.5)[..., None]
    colour = mix(
        mix("#707090", "#ffffff", snow) * light, "#c8b4c8", 0.14 + np.exp(-height * 1.5) * 1.3
    )
    land.draw(height, colour, horizon=0.5, eye=0.4)


def _forest(canvas: Canvas, index: int) -> None:
    near, rng = index / 4, canvas.rng
    valley = bell(canvas.x - 0.8 - 0.22 * (-1) ** index, 0.6)
    crest = 0.52 + 0.07 * index + (0.07 + 0.16 * near) * valley
    crest += 0.035 * fractal(canvas.x * 2.4, 0, 20 + index)
    dark = ramp(near, "#8088b4", "#56709c", "#365878", "#1e3e54", "#102834")
    mist = ramp(near, "#d8c0cc", "#b4b0cc", "#8c9cbc", "#64849f", "#30506a")
    drift = fractal(canvas.x * 3, canvas.y * 9, 30 + index)
    fog = smoothstep(-0.03, 0.17, canvas.y - crest + 0.05 * drift)
    tallest = 0.014 + 0.075 * near**1.4
    with canvas.layer(tint=mist, haze=fog) as painter:
        polygon(
            painter,
            [(0, 1), *zip(canvas.x[0], crest[0], strict=True), (1.6, 1)],
            mix(dark, mist, 0.2),
        )
        for row in range(4):
            for column in rng.integers(0, canvas.width, int(330 - 260 * near)):
                height = tallest * rng.uniform(0.55, 1.25)
                foot = crest[0, column] + height * 0.2 + tallest * row * rng.uniform(0.4, 0.8)
                pine(
                    painter,
                    rng,
                    canvas.x[0, column],
                    foot,
                    height,
                    mix(dark, mist, 0.16 - 0.05 * row),
                )
