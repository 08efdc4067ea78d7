"""Seeded noise that can be read at any coordinates."""

import math

import numpy as np

from .fields import Field, Level

_PERIOD = 256


def _lattice(x: Level, y: Level) -> tuple[Field, Field, Field, Field]:
    across, down = np.asarray(x, np.float32), np.asarray(y, np.float32)
    left, top = np.floor(across), np.floor(down)
    return left.astype(np.int32), top.astype(np.int32), across - left, down - top


def _corner(column: Field, row: Field) -> Field:
    return np.asarray((row & _PERIOD - 1) * _PERIOD + (column & _PERIOD - 1))


def noise(x: Level, y: Level, seed: int) -> Field:
    """Gradient noise, roughly from -1 to 1, with features one unit wide."""
    rng = np.random.default_rng(seed)
    angles = rng.random(_PERIOD**2, np.float32) * (2 * np.pi)
    slope_x, slope_y = np.cos(angles), np.sin(angles)
    column, row, u, v = _lattice(x + rng.random(), y + rng.random())

    def plane(right: int, down: int) -> Field:
        corner = _corner(column + right, row + down)
        return np.asarray(slope_x.take(corner) * (u - right) + slope_y.take(corner) * (v - down))

    ease_u, ease_v = (t * t * t * (t * (t * 6 - 15) + 10) for t in (u, v))
    upper = plane(0, 0) * (1 - ease_u) + plane(1, 0) * ease_u
    lower = plane(0, 1) * (1 - ease_u) + plane(1, 1) * ease_u
    return np.asarray((upper + (lower - upper) * ease_v) * 1.6)


def fractal(x: Level, y: Level, seed: int, octaves: int = 5, roughness: float = 0.5) -> Field:
    return np.asarray(
        sum(noise(x * 2.03**n, y * 2.03**n, seed * 16 + n) * roughness**n for n in range(octaves))
    )


def ridges(x: Level, y: Level, seed: int, octaves: int = 5) -> Field:
    """Noise with sharp crests, roughly from 0 to 1."""
    total = np.zeros((), np.float32)
    for n in range(octaves):
        # Turned, so that the crests of different sizes do not line up.
        cos, sin = 2.1**n * math.cos(n + 0.5), 2.1**n * math.sin(n + 0.5)
        crest = 1 - abs(noise(x * cos - y * sin, x * sin + y * cos, seed * 16 + n))
        total = total + 0.56 * 0.43**n * crest**2
    return total


def cells(x: Level, y: Level, seed: int) -> tuple[Field, Field, Field]:
    """Voronoi cells: the distance to the centre, the nearness to a wall, and a random value."""
    jitter_x, jitter_y, values = np.random.default_rng(seed).random((3, _PERIOD**2), np.float32)
    column, row, u, v = _lattice(x, y)
    nearest = second = value = np.full_like(u + v, 9)
    for right in (-1, 0, 1):
        for down in (-1, 0, 1):
            corner = _corner(column + right, row + down)
            distance = np.hypot(right + jitter_x[corner] - u, down + jitter_y[corner] - v)
            value = np.where(distance < nearest, values[corner], value)
            second = np.minimum(second, np.maximum(nearest, distance))
            nearest = np.minimum(nearest, distance)
    return nearest, second - nearest, value
