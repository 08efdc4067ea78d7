"""Dunes in the last light, under a new moon."""

import numpy as np
from PySide6.QtGui import QImage

from scripts.art.canvas import Canvas
from scripts.art.fields import bell, blur, mix, ramp, rgb, smoothstep
from scripts.art.noise import fractal, noise
from scripts.art.scenery import clouds, stars
from scripts.art.terrain import Terrain

HORIZON = 0.43


def render() -> QImage:
    canvas = Canvas(1600, 1000, seed=3)
    dusk = canvas.y / HORIZON * (0.86 + 0.09 * canvas.x)
    canvas.paint(ramp(dusk, "#201c50", "#4c3478", "#a45484", "#f08870", "#ffc484"))
    stars(canvas, 900, smoothstep(0.25, 0, canvas.y))
    clouds(canvas, HORIZON, -0.5 + 1.4 * canvas.y, "#ffa880", "#784078", seed=8)
    moon = canvas.inside(0.036 - canvas.distance(0.2, 0.13))
    canvas.light(
        "#fff0dc", moon * (0.04 + 4 * smoothstep(0.035, 0.039, canvas.distance(0.189, 0.122)))
    )
    sun = canvas.distance(1.43, HORIZON - 0.045)
    canvas.light("#ffd890", 5 * smoothstep(0.033, 0.027, sun) + 1.2 * np.exp(-sun / 0.07))
    _sand(canvas)
    canvas.light("#ff9040", 0.7 * np.exp(-canvas.distance(1.43, HORIZON - 0.03, 1.6) / 0.22))
    return canvas.finish()


def _sand(canvas: Canvas) -> None:
    land = Terrain(canvas, 1.2, 40, rows=1500)
    x, z = land.x, land.z
    phase = (x * 0.42 + z * 0.2 + 0.6 * fractal(x * 0.3, z * 0.42, 4, 2, 0.3)) % 1
    # A steep slip face on the left of each crest, and a long slope on the right.
    profile = np.minimum(phase / 0.36, (1 - phase) / 0.64)
    height = (1 - np.cos(profile * 1.9)) * (0.3 + 0.14 * noise(x * 0.35, z * 0.35, 6))
    # Crests sharper than the grid would glitter in dots.
    height = blur(height, 1.6) + 0.2 * noise(x * 0.17, z * 0.17, 7)
    ripples = np.sin((x + 0.5 * z) * 120 + 6 * fractal(x * 5, z * 5, 9, 2)) * bell(z, 3.4)
    sun = land.sunlight(height, 1, 0.4, front=0.05) * (1 + 0.2 * ripples)
    shade = rgb("#583460") * (
        0.55 + 0.5 * land.normals(height)[..., 1:2] ** 3 + 0.035 * ripples[..., None]
    )
    colour = mix(
        shade + 0.25 * height[..., None] * rgb("#803820"),
        ramp(sun, "#c05840", "#f89450", "#ffc478"),
        sun * 2.4,
    )
    haze = ramp(canvas.x / 1.6, "#c87080", "#f8a078")
    land.draw(height, mix(colour, haze, 1 - np.exp(-((z / 19) ** 1.4))), HORIZON, eye=1.15)
