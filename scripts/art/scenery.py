"""Things that several pictures show: stars, clouds, trees and birds."""

import numpy as np
from numpy.random import Generator
from PySide6.QtGui import QPainter

from .canvas import Canvas, Fill, curve, line, oval, placed, polygon
from .fields import Field, Level, bell, mix, ramp, smoothstep
from .noise import fractal


def stars(canvas: Canvas, count: int, visible: Level = 1.0) -> None:
    rng = canvas.rng
    with canvas.layer(opacity=visible) as painter:
        for x, y, size, warmth in rng.random((count, 4)):
            radius = 0.0004 + 0.0004 * size + 0.001 * size**24
            painter.setOpacity(0.25 + 0.75 * size**2)
            tint = ramp(warmth, "#b0ccff", "#ffffff", "#ffe0b8")
            oval(painter, x * canvas.width / canvas.height, y, radius, radius, tint)


def bright_star(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    distance = canvas.distance(x, y) / size
    spikes = bell(canvas.x - x, 0.0009) + bell(canvas.y - y, 0.0009)
    canvas.light(
        colour, 2.5 / (1 + (distance * 6) ** 2) ** 1.2 + 1.6 * spikes * np.exp(-distance * 1.6)
    )


def clouds(canvas: Canvas, horizon: float, cover: Level, lit: str, shade: str, seed: int) -> None:
    """A sheet of cloud in perspective; a cover of 0 fills about half of the sky."""
    depth = 1 / (np.maximum(horizon - canvas.y, 0) + 0.22)
    u, v = (canvas.x - canvas.x.mean()) * depth * 1.1, depth * 3.2
    density = fractal(u, v, seed, 6, 0.56) + cover
    relief = density - cover - fractal(u + 0.04, v + 0.12, seed, 4, 0.56)
    colour = mix(shade, lit, 0.75 + relief * 1.3 - 0.7 * density)
    canvas.paint(colour, 0.9 * smoothstep(0, 0.6, density) * smoothstep(0, 0.1, horizon - canvas.y))


def pine(painter: QPainter, rng: Generator, x: float, y: float, height: float, fill: Fill) -> None:
    tiers = int(9 + 60 * height)
    with placed(painter, x, y, height, rng.normal(0, 1.2)):
        polygon(painter, [(-0.014, 0.1), (0, -1), (0.014, 0.1)], fill)
        for down in np.linspace(0.04, 0.92, tiers):
            for side in (-1, 1):
                reach = side * (0.012 + 0.23 * down) * rng.uniform(0.55, 1.1)
                level = down - 1 + rng.normal(0, 0.006)
                bough = curve(
                    (0, level - 0.8 / tiers),
                    (reach / 2, level + abs(reach) * 0.4),
                    (reach, level + abs(reach) * 0.35),
                )
                needles = bough[::-1].copy()
                needles[1::2, 1] += rng.uniform(0.6, 1.6, 10) * np.linspace(0.5, 1.5, 10) / tiers
                needles[2::2, 1] += np.linspace(0.2, 1, 9) / tiers
                polygon(painter, [*bough[::4], *needles], fill)


def bird(painter: QPainter, x: float, y: float, size: float, degrees: float, fill: Fill) -> None:
    with placed(painter, x, y, size, degrees):
        for side in (-1, 1):
            tip = (side, -0.25)
            wing = [
                *curve((0, 0), (side * 0.35, -0.65), tip),
                *curve(tip, (side * 0.35, -0.3), (0, 0.2)),
            ]
            polygon(painter, wing, fill)


def branch(
    painter: QPainter,
    rng: Generator,
    start: Field,
    angle: float,
    length: float,
    width: float,
    fill: Fill,
) -> list[Field]:
    """Draw a forking branch that leaves at an angle from upright; return where its twigs are."""
    point = start
    for step in range(4):
        angle += rng.normal(0, 0.16)
        end = point + length / 4 * np.array([np.sin(angle), -np.cos(angle)])
        line(painter, [point, end], width * (1 - 0.07 * step), fill)
        point = end
    if width < 0.0016:
        return [point]
    twigs = [point] if width < 0.004 else []
    for turn in (-1, 1):
        fork = angle + turn * rng.uniform(0.15, 0.6)
        twigs += branch(
            painter, rng, point, fork, length * rng.uniform(0.6, 0.85), width * 0.62, fill
        )
    return twigs
