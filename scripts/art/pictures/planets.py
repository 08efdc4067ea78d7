"""A crowded solar system, with a comet and a rocket."""

import numpy as np
from PySide6.QtGui import QImage

from scripts.art.canvas import Canvas, curve, gradient, line, oval, placed, polygon
from scripts.art.fields import Field, bell, mix, ramp, screen, smoothstep
from scripts.art.noise import cells, fractal, noise
from scripts.art.scenery import bright_star, stars

SUN = 0.04, 0.08


class _Globe:
    def __init__(
        self, canvas: Canvas, x: float, y: float, radius: float, tilt: float = 0.35
    ) -> None:
        self._canvas, self._radius = canvas, radius
        across, down = (canvas.x - x) / radius, (canvas.y - y) / radius
        self.u = across * np.cos(tilt) - down * np.sin(tilt)
        self.v = across * np.sin(tilt) + down * np.cos(tilt)
        self.out = np.hypot(across, down)
        self._front = np.sqrt((1 - self.out**2).clip(0))
        self._day = smoothstep(-0.3, 0.85, -0.55 * across - 0.45 * down + 0.7 * self._front)
        self.east = self.u * 1.6 / (1 + 0.7 * self._front)
        self.south = (self.v - 0.18 * self._front) * 1.4 / (1 + 0.4 * self._front)

    def paint(self, ground: Field, air: str) -> None:
        lit = ground * ramp(self._day, "#242048", "#a898a8", "#ffffff")
        lit = screen(lit, air, (1 - self._front) ** 3 * (0.25 + self._day))
        self._canvas.light(air, 0.5 * np.exp(-(self.out - 1).clip(0) * 14))
        self._canvas.paint(lit, self._canvas.inside((1 - self.out) * self._radius))

    def bands(self, seed: int, storm: float) -> Field:
        swirl = storm * fractal(self.east * 3, self.south * 7, seed, 4)
        return 0.5 + 0.6 * fractal((self.south + swirl) * 4, 0, seed + 1, 4, 0.6)

    def craters(self, seed: int) -> Field:
        tone = 0.55 + 0.3 * fractal(self.east * 2, self.south * 2, seed, 5, 0.6)
        for scale in (2, 4.5):
            here, beside = (
                cells(self.east * scale + shift, self.south * scale + shift, seed)[0]
                for shift in (0, 0.05)
            )
            bowl, shifted = smoothstep(0.34, 0.24, here), smoothstep(0.34, 0.24, beside)
            tone += 0.25 * bowl - 0.4 * shifted
        return tone


def render() -> QImage:
    canvas = Canvas(1200, 1200, seed=12)
    _space(canvas)
    _sun(canvas)
    for x, y, radius, seed, colours in [
        (0.33, 0.2, 0.045, 3, ("#684830", "#c8a070", "#fff0d0")),
        (0.11, 0.47, 0.075, 4, ("#701c10", "#e05828", "#ffc088")),
        (0.57, 0.55, 0.038, 5, ("#505060", "#b8b8c4", "#ffffff")),
        (0.52, 0.9, 0.05, 6, ("#905810", "#f0d040", "#fffcc0")),
        (0.93, 0.5, 0.042, 7, ("#a02870", "#f888c0", "#fff0f8")),
    ]:
        moon = _Globe(canvas, x, y, radius)
        moon.paint(ramp(moon.craters(seed), *colours), colours[1])
    for x, y, radius, seed, colours in [
        (0.52, 0.08, 0.058, 8, ("#10886c", "#50e0a8", "#e0fff0")),
        (0.19, 0.8, 0.13, 10, ("#1828b8", "#3890f8", "#d0f0ff")),
    ]:
        giant = _Globe(canvas, x, y, radius, -0.4)
        giant.paint(ramp(giant.bands(seed, 0.06), *colours), colours[1])
    _earth(canvas)
    _jupiter(canvas)
    _saturn(canvas)
    _travellers(canvas)
    return canvas.finish()


def _space(canvas: Canvas) -> None:
    x, y = canvas.x, canvas.y
    gas = smoothstep(-1, 1, fractal(x * 4 + 0.15 * fractal(x * 5, y * 5, 1, 3), y * 4, 2, 6, 0.58))
    canvas.paint("#100c38")
    canvas.light(
        mix(ramp(x, "#e04860", "#8038e0", "#2060f0"), ramp(x, "#08b8a8", "#3050e0", "#e030a0"), y),
        0.12 + 0.95 * gas**1.5,
    )
    stars(canvas, 2000)
    for radius in (0.314, 0.396, 0.51, 0.735, 0.97):
        canvas.light("#ffe8d0", 0.35 * bell(canvas.distance(*SUN) - radius, 0.0013))
    for star in [
        (0.05, 0.64, 0.03),
        (0.95, 0.07, 0.035),
        (0.4, 0.95, 0.025),
        (0.72, 0.47, 0.025),
        (0.04, 0.96, 0.025),
        (0.96, 0.96, 0.02),
    ]:
        bright_star(canvas, *star, "#fff4e0")


def _sun(canvas: Canvas) -> None:
    x, y, out = canvas.x, canvas.y, canvas.distance(*SUN)
    flames = fractal(np.arctan2(y - SUN[1], x - SUN[0]) * 7, out * 6, 3, 4)
    canvas.light(
        "#ff7820", 3.5 * np.exp(-(out - 0.18).clip(0) / (0.045 + 0.018 * flames).clip(0.01))
    )
    heat = (
        np.sqrt((1 - (out / 0.19) ** 2).clip(0)) * 0.75
        + 0.16 * fractal(x * 40, y * 40, 4, 4, 0.6)
        + 0.1
    )
    canvas.paint(ramp(heat, "#ff7010", "#ffb820", "#ffe870", "#fffce0"), canvas.inside(0.19 - out))


def _earth(canvas: Canvas) -> None:
    earth = _Globe(canvas, 0.37, 0.45, 0.135)
    u, v = earth.east, earth.south
    levels = (-0.6, -0.05, 0.06, 0.08, 0.2, 0.55, 0.8)
    ground = ramp(
        fractal(u * 1.4, v * 1.4, 21, 6, 0.55),
        "#0c3ca8",
        "#1470d8",
        "#38c0e0",
        "#e0d890",
        "#48a840",
        "#287830",
        "#b89860",
        at=levels,
    )
    cloud = smoothstep(0.1, 0.9, fractal(u * 2 + 0.5 * noise(u * 2, v * 2, 5), v * 4.5, 22, 5, 0.6))
    earth.paint(mix(ground, "#ffffff", cloud + smoothstep(-1.1, -1.25, v)), "#58b0ff")


def _jupiter(canvas: Canvas) -> None:
    giant = _Globe(canvas, 0.78, 0.77, 0.185, 0.2)
    ground = ramp(giant.bands(31, 0.05), "#883418", "#d87838", "#f8d098", "#fff8e8")
    spot = np.hypot(giant.east + 0.25, (giant.south - 0.2) * 1.7) + 0.02 * noise(
        giant.east * 9, giant.south * 9, 2
    )
    eye = ramp(spot / 0.3, "#b82810", "#e86030", "#c84020", "#f09058", "#fff0d8")
    giant.paint(mix(ground, eye, smoothstep(0.33, 0.27, spot)), "#ffc890")


def _saturn(canvas: Canvas) -> None:
    giant = _Globe(canvas, 0.745, 0.27, 0.11, 0.4)
    out = np.hypot(giant.u, giant.v / 0.3)
    grooves = fractal(out * 7, 0, 41, 3, 0.6)
    rings = (
        smoothstep(1.3, 1.33, out)
        * smoothstep(2.2, 2.18, out)
        * (1 - bell(out - 1.87, 0.035))
        * (0.9 + 0.2 * grooves)
    )
    ice = ramp(0.55 + 0.5 * grooves, "#b07848", "#f0d098", "#fff8e0")
    canvas.paint(
        ice * (1 - 0.6 * smoothstep(1.25, 1.1, giant.out) * (giant.u > 0))[..., None], rings
    )
    giant.paint(ramp(giant.bands(42, 0.012), "#c08030", "#f4c868", "#fff4c8"), "#ffe0a0")
    canvas.paint(ice, rings * (giant.v > 0))


def _travellers(canvas: Canvas) -> None:
    behind = (canvas.x - 0.71) * 0.97 - (canvas.y - 0.09) * 0.24
    aside = (canvas.x - 0.71) * 0.24 + (canvas.y - 0.09) * 0.97
    tail = (
        bell(aside, 0.005 + 0.11 * behind.clip(0))
        * np.exp(-abs(behind) / 0.08)
        * smoothstep(-0.01, 0, behind)
    )
    canvas.light("#90f0ff", 2.5 * tail + 5 * bell(canvas.distance(0.71, 0.09), 0.01))
    with canvas.layer() as painter, placed(painter, 0.46, 0.7, 0.07, 42):
        flame = curve((0.2, 0.75), (0.36, 1.2), (0, 2.1))
        polygon(
            painter,
            [*flame, *(flame * (-1, 1))[::-1]],
            gradient((0, 0.75), (0, 2.1), "#fffce0", "#ffb020", "#40ff4020"),
        )
        for side in (-1, 1):
            polygon(
                painter,
                [
                    *curve((side * 0.25, 0.1), (side * 0.7, 0.45), (side * 0.6, 1)),
                    (side * 0.2, 0.65),
                ],
                "#e83038",
            )
        hull = curve((0, -1.1), (0.58, -0.35), (0.22, 0.75))
        polygon(
            painter,
            [*hull, *(hull * (-1, 1))[::-1]],
            gradient((-0.3, 0), (0.4, 0), "#ffffff", "#e8e8f4", "#8888b0"),
        )
        polygon(painter, [*hull[:6], *(hull[:6] * (-1, 1))[::-1]], "#e83038")
        oval(painter, 0, -0.22, 0.2, 0.2, "#586080")
        oval(painter, 0, -0.22, 0.15, 0.15, gradient((0, -0.4), (0, 0), "#c0f0ff", "#2070d8"))
        line(painter, [(0, 0.3), (0, 0.9)], 0.07, "#c82028")
