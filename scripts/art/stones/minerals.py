"""What each stone is made of: its colour in the light, with veins, bands and flecks."""

from typing import Protocol

import numpy as np

from ..fields import Field, bell, mix, ramp, screen, smoothstep
from ..noise import cells, fractal, noise
from .cuts import LIGHT, Surface, X, Y


class Mineral(Protocol):
    def __call__(self, surface: Surface, seed: int) -> Field: ...


def _lit(surface: Surface) -> Field:
    return np.asarray(np.clip(surface.normal @ LIGHT * 0.62 + 0.38, 0, 1))


def _grain(
    surface: Surface, seed: int, depth: float = 0.25, warp: float = 0.1
) -> tuple[Field, Field]:
    """Coordinates in the rough stone: turned, warped, and bent by looking through the surface."""
    x, y = X - depth * surface.normal[..., 0], Y - depth * surface.normal[..., 1]
    angle = 0.6 + seed * 0.11
    u, v = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    return u + warp * fractal(u * 2, v * 2, seed), v + warp * fractal(u * 2, v * 2, seed + 1)


def _veins(u: Field, v: Field, seed: int, width: float) -> Field:
    """Cracks that swell and fade along their length."""
    _, wall, _ = cells(u, v, seed)
    strength = smoothstep(-0.45, 0.5, noise(u * 1.3, v * 1.3, seed + 1))
    return np.asarray(
        strength * (bell(wall, width * (0.4 + strength)) + 0.3 * bell(wall, width * 5))
    )


def _flecks(u: Field, v: Field, seed: int, share: Field | float) -> Field:
    distance, _, value = cells(u, v, seed)
    return smoothstep(0.1, 0, distance - 0.35 * (value * 37 % 1) ** 2) * (value < share)


def _crystal(surface: Surface, seed: int) -> Field:
    """The brightness of a clear stone with clouds, healed cracks and glitter in it."""
    u, v = _grain(surface, seed, depth=0.08)
    tone = 0.5 * _lit(surface) + 0.44 * surface.glow - 0.08
    tone += 0.07 * fractal(u * 2, v * 7, seed + 2, roughness=0.7)
    tone += 0.24 * _veins(u * 1.3, v * 2.4, seed + 3, 0.028)
    return np.asarray(tone + 0.3 * _flecks(u * 16, v * 16, seed + 5, 0.13))


def ruby(surface: Surface, seed: int) -> Field:
    return ramp(_crystal(surface, seed), "#380010", "#80041c", "#d0102a", "#ff4048", "#ffb8a0")


def citrine(surface: Surface, seed: int) -> Field:
    return ramp(_crystal(surface, seed), "#a85400", "#eea400", "#ffd41c", "#ffee66", "#fffde0")


def amethyst(surface: Surface, seed: int) -> Field:
    return ramp(_crystal(surface, seed), "#1c0638", "#3e0e72", "#681caa", "#a24ce0", "#ecc0ff")


def lapis(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed, depth=-0.2)
    tone = (
        0.52 * _lit(surface)
        + 0.3 * surface.glow
        + 0.14 * fractal(u * 2.5, v * 5, seed + 2, 6, 0.72)
    )
    colour = ramp(tone, "#06104c", "#0e2ca4", "#1c5cec", "#48a0ff", "#c0e8ff")
    colour = mix(colour, "#b8d8ff", 0.42 * _veins(u * 1.1, v * 2.2, seed + 3, 0.035))
    seam = bell(fractal(u * 0.7, v * 1.5, seed + 5, 3), 0.14)
    pyrite = np.maximum(
        _flecks(u * 26, v * 26, seed + 6, 0.05 + 0.7 * seam),
        0.9 * _flecks(u * 9, v * 9, seed + 8, 0.1),
    )
    gold = ramp(
        _lit(surface) + 0.3 * noise(u * 30, v * 30, seed + 7), "#503808", "#d0a030", "#fff0a8"
    )
    return mix(colour, gold, pyrite)


def malachite(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed, depth=-0.04, warp=0.035)
    rings, _, _ = cells(u * 0.95 + 0.3, v * 0.95, seed + 2)
    bands = fractal(rings * 8, 0, seed + 3, 4, 0.65)
    tone = 0.72 * _lit(surface) + 0.12 * surface.glow + 0.2 * bands - 0.05
    tone += 0.03 * noise(u * 45, v * 45, seed + 4)
    return ramp(tone, "#02301c", "#056c38", "#12a856", "#4cdc84", "#c0ffd4")


def moonstone(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed)
    tone = (
        0.74 * _lit(surface) + 0.42 * surface.glow + 0.07 * fractal(u * 2, v * 12, seed + 2, 4, 0.7)
    )
    colour = ramp(tone, "#606890", "#a4acc8", "#d8dcea", "#f4f4f8", "#ffffff")
    sheen = fractal(u * 1.4, v * 2.4, seed + 3, 3)
    colour = mix(colour, "#98ccff", 0.5 * smoothstep(0.05, 0.7, sheen))
    colour = mix(colour, "#ffdcd0", 0.45 * smoothstep(-0.1, -0.7, sheen))
    return mix(colour, "#7c88b0", 0.4 * _veins(u * 1.3, v * 2.4, seed + 4, 0.025))


def turquoise(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed, depth=-0.1)
    tone = (
        0.76 * _lit(surface) + 0.2 * surface.glow + 0.09 * fractal(u * 5, v * 5, seed + 2, 5, 0.7)
    )
    colour = ramp(tone, "#04485c", "#0890a4", "#20c8d0", "#58e8e4", "#c0fff4")
    return mix(colour, "#38342c", 0.8 * _veins(u * 3.2, v * 3.2, seed + 3, 0.04))


def rose_quartz(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed)
    tone = (
        0.52 * _lit(surface)
        + 0.4 * surface.glow
        + 0.11 * fractal(u * 2.5, v * 4, seed + 2, 6, 0.65)
    )
    tone += 0.1 * (cells(u * 4, v * 6, seed + 6)[2] - 0.5)
    colour = ramp(tone, "#801c58", "#d04c90", "#f880b8", "#ffb0d4", "#ffe8f0")
    return screen(colour, "#ffffff", 0.9 * _veins(u * 1.8, v * 2.8, seed + 3, 0.03))


def carnelian(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed, depth=0.12, warp=0.06)
    bands = fractal(np.hypot(u - 0.5, v * 0.8 + 0.6) * 5, 0, seed + 2, 4, 0.65)
    tone = 0.5 * _lit(surface) + 0.34 * surface.glow + 0.17 * bands
    colour = ramp(tone, "#601400", "#c04400", "#f47410", "#ffa43c", "#ffe0a0")
    return mix(colour, "#ffe8c8", 0.5 * bell(bands - 0.4, 0.08))
