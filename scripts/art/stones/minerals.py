"""What each stone is made of: its colour in the light, with veins, bands and flecks."""

from typing import Protocol

import numpy as np

from scripts.art.fields import Field, bell, mix, ramp, screen, smoothstep
from scripts.art.noise import cells, fractal, noise

from .cuts import LIGHT, Surface, X, Y


class Mineral(Protocol):
    def __call__(self, surface: Surface, seed: int) -> Field: ...


def _lit(surface: Surface) -> Field:
    facing = surface.normal @ LIGHT
    # The far side takes some bounced light, or it would sink into the dark plate.
    return np.asarray(np.clip(facing * 0.8 + 0.22, 0, 1) + 0.22 * smoothstep(0.15, -0.25, facing))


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
    table = surface.normal[..., 2] > 0.99
    tone = 0.56 * _lit(surface) + surface.glow * (0.38 + 0.14 * table) - 0.07 - 0.06 * (X + Y)
    tone += 0.2 * bell(np.hypot(X - 0.18, Y - 0.3), 0.36)
    tone += 0.05 * fractal(u * 2, v * 7, seed + 2, roughness=0.7)
    tone += 0.2 * _veins(u * 1.3, v * 2.4, seed + 3, 0.024)
    return np.asarray(tone + 0.3 * _flecks(u * 16, v * 16, seed + 5, 0.13))


def ruby(surface: Surface, seed: int) -> Field:
    return ramp(_crystal(surface, seed), "#38000e", "#78021c", "#cc0a2c", "#ff4450", "#ffc0b0")


def citrine(surface: Surface, seed: int) -> Field:
    return ramp(_crystal(surface, seed), "#904400", "#e89400", "#ffd010", "#ffec48", "#fffdd0")


def amethyst(surface: Surface, seed: int) -> Field:
    return ramp(_crystal(surface, seed), "#1c0638", "#3e0e72", "#681caa", "#a24ce0", "#ecc0ff")


def lapis(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed, depth=-0.2)
    tone = (
        0.46 * _lit(surface)
        + 0.5 * surface.glow
        + 0.5 * (surface.height - 0.45)
        + 0.15 * fractal(u * 2.5, v * 5, seed + 2, 6, 0.72)
    )
    colour = ramp(tone, "#0c2898", "#1450e0", "#2080ff", "#40b0ff", "#a0e8ff")
    colour = mix(colour, "#b8d8ff", 0.42 * _veins(u * 1.1, v * 2.2, seed + 3, 0.035))
    seam = bell(fractal(u * 0.7, v * 1.5, seed + 5, 3), 0.14)
    pyrite = np.maximum(
        _flecks(u * 26, v * 26, seed + 6, 0.07 + 0.8 * seam),
        0.9 * _flecks(u * 9, v * 9, seed + 8, 0.1),
    )
    gold = ramp(
        _lit(surface) + 0.3 * noise(u * 30, v * 30, seed + 7), "#a07818", "#f0c848", "#fff8c0"
    )
    return mix(colour, gold, pyrite)


def malachite(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed, depth=-0.04, warp=0.035)
    rings, _, _ = cells(u * 0.95 + 0.3, v * 0.95, seed + 2)
    bands = fractal(rings * 8, 0, seed + 3, 4, 0.65)
    bands = (bands - bands[surface.cover > 0].mean()) / bands.std()
    tone = 0.7 * _lit(surface) + 0.14 * surface.glow + 0.115 * bands - 0.08 * (X + Y)
    tone += 0.03 * noise(u * 45, v * 45, seed + 4)
    return ramp(tone, "#023428", "#03744a", "#0cb46c", "#44e494", "#b0ffd0")


def opal(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed, depth=0.1)
    tone = 0.78 * _lit(surface) + 0.4 * surface.glow
    tone += 0.07 * fractal(u * 4, v * 12, seed + 2, 4, 0.85)
    colour = ramp(tone, "#404060", "#9090a4", "#d8d4d8", "#f6f2ec", "#ffffff")
    _, wall, flake = cells(u * 6, v * 9, seed + 3)
    fire = ramp(flake, "#78c0ff", "#a8ffe0", "#fff0a0", "#ffc0c0", "#c0b0ff")
    colour = mix(
        colour,
        fire,
        0.55 * smoothstep(0, 0.25, wall) * smoothstep(-0.2, 0.5, noise(u * 3, v * 3, seed + 6)),
    )
    return mix(colour, "#707ca8", 0.5 * _veins(u * 2, v * 3.2, seed + 4, 0.025))


def turquoise(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed, depth=-0.1)
    tone = (
        0.1
        + 0.74 * _lit(surface)
        + 0.3 * surface.glow
        + 0.09 * fractal(u * 5, v * 5, seed + 2, 5, 0.7)
    )
    colour = ramp(tone, "#045878", "#089cd0", "#14ccf0", "#48e8fc", "#b8fcff")
    return mix(colour, "#38342c", 0.8 * _veins(u * 3.2, v * 3.2, seed + 3, 0.04))


def rose_quartz(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed)
    tone = (
        0.06
        + 0.56 * _lit(surface)
        + 0.5 * surface.glow
        + 0.11 * fractal(u * 2.5, v * 4, seed + 2, 6, 0.78)
    )
    tone += 0.1 * (cells(u * 4, v * 6, seed + 6)[2] - 0.5)
    colour = ramp(tone, "#882050", "#dc5890", "#fc8cb4", "#ffb4d0", "#ffecf0")
    return screen(colour, "#ffffff", 0.9 * _veins(u * 1.8, v * 2.8, seed + 3, 0.03))


def agate(surface: Surface, seed: int) -> Field:
    u, v = _grain(surface, seed, depth=0.05, warp=0.05)
    bands = fractal(np.hypot(u - 0.3, v + 0.35) * 6.5, 0, seed + 2, 4, 0.65)
    bands -= bands[surface.cover > 0].mean()
    tone = 0.08 + 0.56 * _lit(surface) + 0.42 * surface.glow + 0.2 * bands
    tone += 0.04 * noise(u * 50, v * 50, seed + 3)
    colour = ramp(tone, "#801c00", "#dc4800", "#ff7808", "#ffa030", "#ffd890")
    return mix(colour, "#ffe8c8", 0.5 * bell(bands - 0.35, 0.07))
