"""Silhouettes, as corner points in a square from -1 to 1 with y pointing down."""

import numpy as np

from ..fields import Field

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
    return _repeated({-6: 1, 6: 1, 45: 0.815}, 4, 0.91, 0.91)


def disc() -> Field:
    return _polar(np.ones_like(_TURN), 0.85, 0.85)


def square() -> Field:
    return _repeated({37: 1, 53: 1}, 4, 0.79, 0.79)


def triangle() -> Field:
    return _repeated({-7: 1, 7: 1, 60: 0.665}, 3, 0.91, 0.85)


def hexagon() -> Field:
    return _fitted(
        np.array([0, 1, 1, 0, -1, -1]), np.array([-2, -1.1, 1.1, 2, 1.1, -1.1]), 0.62, 0.92
    )


def drop() -> Field:
    points = np.stack([np.sin(_TURN) * np.sin(_TURN / 2) ** 0.85, -np.cos(_TURN)], -1)
    x, y = _softened(points, 40).T
    return _fitted(x, y, 0.72, 0.91)


def star() -> Field:
    corners = _repeated({0: 1, 36: 0.56}, 5, 1, 0.95)
    x, y = _softened(np.repeat(corners, 24, 0), 110).T
    return _fitted(x, y, 0.92, 0.89)


def heart() -> Field:
    x = np.sin(_TURN)
    x, y = _softened(np.stack([x, -np.cos(_TURN) - 0.72 * abs(x) ** 0.8], -1), 12).T
    return _fitted(x, y, 0.89, 0.82)


def clover() -> Field:
    # Four overlapping discs on the diagonals.
    off_axis = _TURN % (np.pi / 2) - np.pi / 4
    radius = np.cos(off_axis) + np.sqrt(0.76**2 - np.sin(off_axis) ** 2)
    x, y = _softened(_polar(radius, 1, 1), 5).T
    return _fitted(x, y, 0.83, 0.83)
