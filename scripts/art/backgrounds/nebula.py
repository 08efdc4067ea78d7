"""Glowing gas and lanes of dust among the stars."""

from PySide6.QtGui import QImage

from scripts.art.canvas import Canvas
from scripts.art.fields import bell, ramp, smoothstep
from scripts.art.noise import fractal, ridges
from scripts.art.scenery import bright_star, stars


def render() -> QImage:
    canvas = Canvas(1600, 1000, seed=5)
    x, y = canvas.x, canvas.y
    u, v = x + 0.06 * fractal(x * 2.5, y * 2.5, 1, 3), y + 0.06 * fractal(x * 2.5, y * 2.5, 2, 3)
    canvas.paint("#060618")
    gas = smoothstep(-1.1, 1.2, fractal(u * 3, v * 3, 3, 7, 0.62))
    wisps = ridges(u * 3.5, v * 3.5, 4, 6) ** 3
    canvas.light("#5030c0", 0.75 * bell(v - 0.8 + 0.38 * u, 0.4) * gas)
    warm = bell(u - 0.18, 0.42) * bell(v - 0.66, 0.36) * (gas + 0.7 * wisps)
    cold = bell(u - 1.42, 0.42) * bell(v - 0.3, 0.36) * (gas + 0.7 * wisps)
    canvas.light(ramp(warm, "#a01880", "#ff3868", "#ff9858"), 1.7 * warm)
    canvas.light(ramp(cold, "#1838d0", "#1890e8", "#58e8e0"), 1.6 * cold)
    stars(canvas, 4200)
    for seed, offset in [(6, 0.93), (7, 1.12)]:
        dust = 0.17 * fractal(u * 3.4, v * 3.4, seed, 7, 0.58) + 0.07 - abs(v - offset + 0.36 * u)
        canvas.light("#ffa078", 0.55 * bell(dust + 0.01, 0.035) * (warm + cold + 0.06))
        canvas.paint(
            ramp(gas * (warm + cold + 0.3), "#0a0618", "#502444"),
            0.85 * smoothstep(-0.02, 0.09, dust),
        )
    stars(canvas, 500)
    for star in [
        (0.2, 0.56, 0.035),
        (1.4, 0.24, 0.04),
        (0.12, 0.16, 0.02),
        (1.5, 0.8, 0.022),
        (0.42, 0.08, 0.013),
        (1.27, 0.36, 0.015),
        (0.08, 0.68, 0.014),
        (1.1, 0.92, 0.013),
    ]:
        bright_star(canvas, *star, "#dce8ff")
    return canvas.finish()
