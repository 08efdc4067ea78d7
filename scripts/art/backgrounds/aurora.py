"""Northern lights over snowy fells and a still lake."""

import numpy as np
from PySide6.QtGui import QImage

from scripts.art.canvas import Canvas, polygon
from scripts.art.fields import bell, blur, mix, ramp, rgb, smoothstep
from scripts.art.noise import fractal, noise, ridges
from scripts.art.scenery import pine, stars
from scripts.art.terrain import Terrain

SHORE = 0.68


def render() -> QImage:
    canvas = Canvas(1600, 1000, seed=2)
    canvas.paint(ramp(canvas.y / SHORE, "#050820", "#081838", "#0c3450", "#1c6068"))
    stars(canvas, 2200)
    for seed, level, tilt, strength in [
        (1, 0.29, -0.17, 1.25),
        (5, 0.36, 0.14, 0.75),
    ]:
        _veil(canvas, seed, level, tilt, strength)
    _fells(canvas)
    below = np.maximum(canvas.y - SHORE, 0)
    ripple = fractal((canvas.x - 0.8) / (below + 0.1) * 2, 14 / (below + 0.1), 4, 3)
    lake = blur(
        canvas.reflection(SHORE, 0.02 * below * ripple, below * (0.07 * ripple - 0.35)), 1.3
    )
    canvas.paint(lake * (0.85 - below[..., None] * 0.9), canvas.inside(canvas.y - SHORE))
    mist = bell(canvas.y - SHORE, 0.016) * (0.6 + 0.5 * fractal(canvas.x * 4, canvas.y * 30, 7, 3))
    canvas.light("#58a8b0", 0.35 * mist)
    _banks(canvas)
    return canvas.finish()


def _veil(canvas: Canvas, seed: int, level: float, tilt: float, strength: float) -> None:
    # The rays lean towards a point high overhead.
    along = (canvas.x - 0.9) / (1 + 0.45 * canvas.y)
    hem = level + tilt * along * 1.4 + 0.1 * fractal(along * 2.6, 0, seed, 2, 0.3)
    rays = fractal(along * 26, canvas.y * 0.8, seed + 1, 4, 0.62)
    above = hem - canvas.y + 0.014 * rays
    glow = smoothstep(-0.05, 0.025, above) * np.exp(
        -above.clip(0) / (0.105 + 0.035 * rays).clip(0.02)
    )
    glow = (glow * (1 + 0.2 * rays) + 0.11 * bell(above, 0.13)) * (
        0.8 + 0.95 * noise(along * 3, 0, seed + 2)
    )
    colour = ramp(above / 0.26, "#38ff90", "#18e098", "#4890e0", "#e048ff")
    canvas.light(colour, 1.35 * strength * glow.clip(0))


def _fells(canvas: Canvas) -> None:
    land = Terrain(canvas, 3.5, 11, rows=850)
    mass = bell(land.z - 8, 1.8) * (1 - 0.7 * bell(land.x - 0.3, 3))
    height = 2.3 * mass * (0.15 + ridges(land.x * 0.4, land.z * 0.32, 12, 7))
    snow = smoothstep(0.65, 0.85, land.normals(height)[..., 1] + 0.25 * height) * smoothstep(
        0.05, 0.5, height
    )
    light = rgb("#24446c") + rgb("#4c9c94") * land.sunlight(height, 1, 0.7)[..., None]
    land.draw(height, mix("#404858", "#ffffff", snow) * light, SHORE, eye=0.01)


def _banks(canvas: Canvas) -> None:
    rng, x = canvas.rng, canvas.x[0]
    bank = 1.04 - 0.17 * bell(x, 0.34) - 0.14 * bell(x - 1.6, 0.3) + 0.012 * fractal(x * 14, 0, 3)
    with canvas.layer(tint="#030a14") as painter:
        polygon(painter, [(0, 1.1), *zip(x, bank, strict=True), (1.6, 1.1)], "black")
        for column in [15, 70, 130, 185, 240, 290, 335, 1335, 1385, 1440, 1510, 1575]:
            height = (abs(x[column] - 0.8) - 0.36) * rng.uniform(0.85, 1.25)
            pine(painter, rng, x[column], bank[column] + 0.02, height, "black")
