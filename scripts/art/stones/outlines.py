"""Silhouettes, as corner points in a square from -1 to 1 with y pointing down."""

import numpy as np

from scripts.art.fields import Field

_TURN = np.linspace(0, 2 * np.pi, 240, endpoint=False)


def _fitted(x: Field, y: Field, width: float, height: float) -> Field:
    points = np.stack([x, y], -1)
    low, high = points.min(0), points.max(0)
    return np.asarray((2 * points - low - high) / (high - low) * (width, height) - (0, 0.015))


def _polar(radius: Field, width: float, height: float, angle: Field = _TURN) -> Field:
    return _fitted(radius * np.sin(angle), -radius * np.cos(angle), width, height)


def _repeated(corners: dict[float, float], times: int, width: float, height: float) -> Field:
    """One sector's corners, given as degrees: radius, turned round the centre."""
    degrees = [angle + 360 * turn / times for turn in range(times) for angle in corners]
    return _polar(np.tile(list(corners.values()), times), width, height, np.radians(degrees))


def _softened(points: Field, passes: int) -> Field:
    for _ in range(passes):
        points = (np.roll(points, 1, 0) + points + np.roll(points, -1, 0)) / 3
    return points


def lozenge() -> Field:
    return _repeated({-4: 1, 4: 1}, 4, 0.92, 0.92)


def disc() -> Field:
    return _polar(np.ones_like(_TURN), 0.85, 0.85)


def square() -> Field:
    return _repeated({40.5: 1, 49.5: 1}, 4, 0.775, 0.775)


def triangle() -> Field:
    return _repeated({-9: 1, 9: 1}, 3, 0.92, 0.84)


def hexagon() -> Field:
    x, y = np.array([0, 1, 1, 0, -1, -1]), np.array([-2, -1.25, 1.25, 2, 1.25, -1.25])
    return _fitted(x, y, 0.58, 0.92)


def crescent() -> Field:
    back = np.exp(1j * np.radians(np.linspace(44, 316, 170)))
    sweep = np.linspace(-1.5, 1.5, 70)
    hollow = back[0].real - 0.5 * np.cos(sweep) ** 0.9 + 1j * back[0].imag * np.sin(sweep)
    points = np.concatenate([back, hollow]) * np.exp(-0.7j)
    x, y = _softened(np.stack([points.real, points.imag], -1), 40).T
    return _fitted(x, y, 0.86, 0.86)


def star() -> Field:
    corners = _repeated({0: 1, 36: 0.56}, 5, 1, 0.95)
    x, y = _softened(np.repeat(corners, 24, 0), 110).T
    return _fitted(x, y, 0.92, 0.89)


def heart() -> Field:
    x = np.sin(_TURN)
    x, y = _softened(np.stack([x, -np.cos(_TURN) - 0.72 * abs(x) ** 0.8], -1), 12).T
    return _fitted(x, y, 0.89, 0.82)


def bore() -> Field:
    return _polar(np.ones_like(_TURN), 0.36, 0.36)
