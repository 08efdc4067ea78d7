"""Hot-air balloons over a patchwork of fields."""

import numpy as np
from PySide6.QtGui import QImage

from scripts.art.canvas import Canvas, box, gradient, line, oval, placed, polygon
from scripts.art.fields import bell, blur, mix, ramp, rgb, screen, smoothstep
from scripts.art.noise import cells, fractal, noise, ridges
from scripts.art.scenery import bird, clouds
from scripts.art.terrain import Terrain

# Centre, radius, how far the pattern steps for each gore and each tier, and its colours.
BALLOONS = [
    (0.56, 0.07, 0.036, 0, 1, ("#ff7820", "#fff4e0")),
    (0.37, 0.57, 0.036, 1, 0, ("#ffd020", "#e83038")),
    (0.06, 0.47, 0.045, 1, 1, ("#20b060", "#fff4e0")),
    (0.92, 0.4, 0.052, 0, 1, ("#8040d0", "#ffd020")),
    (0.07, 0.08, 0.045, 1, 0, ("#f85898", "#fff4e0")),
    (0.81, 0.16, 0.105, 1, 0, ("#e82c38", "#fff4e0")),
    (0.59, 0.39, 0.125, 1, 1, ("#1858c8", "#28b8e8", "#fff4e0", "#ffc820")),
    (0.83, 0.65, 0.1, 0, 1, ("#f04890", "#ff9020", "#ffe060")),
    (0.16, 0.69, 0.08, 1, 1, ("#7038c0", "#fff4e0", "#f85898")),
    (0.27, 0.24, 0.155, 1, 0, ("#e82c38", "#ff8420", "#ffd420", "#30b858", "#2080e0", "#8040c8")),
]


def render() -> QImage:
    canvas = Canvas(1200, 1200, seed=11)
    canvas.paint(
        ramp(canvas.y / 0.6 + 0.15 * (0.5 - canvas.x), "#1c68d0", "#48a4ec", "#a8dcf8", "#ffeccc")
    )
    clouds(canvas, 0.6, 0.0, "#ffffff", "#b0c4e8", seed=4)
    _mountains(canvas)
    _fields(canvas)
    _village(canvas)
    for balloon in BALLOONS:
        _envelope(canvas, *balloon)
    with canvas.layer() as painter:
        for x, y, radius, *_ in BALLOONS:
            with placed(painter, x, y, radius):
                for side in (-1, -0.35, 0.35, 1):
                    line(painter, [(side * 0.2, 1.29), (side * 0.11, 1.52)], 0.012, "#483020")
                oval(painter, 0, 1.36, 0.03, 0.07, "#ffb030")
                wicker = gradient((-0.12, 0), (0.12, 0), "#d09850", "#684020")
                polygon(painter, [(-0.125, 1.52), (0.125, 1.52), (0.1, 1.7), (-0.1, 1.7)], wicker)
                line(painter, [(-0.125, 1.52), (0.125, 1.52)], 0.035, "#583018")
        for x, y in [
            (0.47, 0.13),
            (0.51, 0.18),
            (0.62, 0.17),
            (0.79, 0.43),
            (0.76, 0.47),
            (0.04, 0.28),
            (0.96, 0.05),
        ]:
            bird(painter, x, y, 0.017, canvas.rng.normal(0, 15), "#283860")
    return canvas.finish()


def _mountains(canvas: Canvas) -> None:
    land = Terrain(canvas, 4.5, 12, rows=700)
    height = 1.6 * bell(land.z - 9, 1.8) * ridges(land.x * 0.45, land.z * 0.35, 8, 6)
    rock = mix(
        "#5878a0", "#ffffff", smoothstep(1.25, 1.4, height * 0.7 + land.normals(height)[..., 1])
    )
    light = rgb("#8ca0d0") + rgb("#a08858") * land.sunlight(height, -1, 0.7)[..., None]
    land.draw(height, mix(rock * light, "#c0dce4", 0.15 + np.exp(-height * 3)), 0.62, eye=0.1)


def _fields(canvas: Canvas) -> None:
    land = Terrain(canvas, 1.8, 16, rows=1100)
    x, z = land.x, land.z
    offset = abs(x - 0.1 - 0.42 * np.sin(z * 1.5) - 0.2 * noise(z, 0, 3))
    height = (0.2 + 0.22 * noise(x * 0.7, z * 0.7, 2)) * smoothstep(0.1, 1.2, offset)
    _, hedge, crop = cells(x * 2.6 + z * 0.6, z * 2, 4)
    colour = ramp(
        np.floor(crop * 8) / 7,
        "#2c8c38",
        "#88c838",
        "#f4d040",
        "#58b040",
        "#a078d0",
        "#b0d850",
        "#e89038",
        "#48a040",
    )
    furrows = np.sin((x * np.cos(crop * 40) + z * np.sin(crop * 40)) * 130) * bell(z, 5)
    colour *= (0.7 + 0.5 * land.sunlight(height, -1, 0.8) + 0.07 * furrows)[..., None]
    crowns = smoothstep(0.5, 0.1, cells(x * 30, z * 30, 5)[0]) * smoothstep(
        0.1, 0.05, np.minimum(hedge, abs(offset - 0.15) * 2)
    )
    colour = mix(colour, "#286828", smoothstep(0.06, 0.03, hedge))
    height = height + 0.026 * np.sqrt(blur(crowns, 1).clip(0)) * (offset > 0.125)
    leaves = ramp(land.sunlight(height, -1, 0.8), "#144820", "#58a438")
    colour = mix(colour, leaves, crowns * 6)
    river = mix("#2890d8", "#b0e4f8", 0.3 + 0.25 * fractal(x * 10, z * 40, 6, 2))
    colour = mix(
        mix(colour, "#e8dca0", smoothstep(0.13, 0.12, offset)),
        river,
        smoothstep(0.112, 0.105, offset),
    )
    land.draw(height, mix(colour, "#c0dce4", (z - 3) / 17), 0.545, eye=1.05)


def _village(canvas: Canvas) -> None:
    houses = [
        (0.27, 0.87),
        (0.33, 0.885),
        (0.22, 0.9),
        (0.29, 0.92),
        (0.07, 0.95),
        (0.93, 0.91),
        (0.86, 0.95),
        (0.67, 0.76),
    ]
    with canvas.layer() as painter:
        for index, (x, y) in enumerate(houses):
            with placed(painter, x, y, (y - 0.5) * 0.05):
                oval(painter, 0.7, 0, 1.7, 0.25, "#50103010")
                box(painter, -1, -0.9, 1, 0.9, "#fff8e8")
                box(painter, 0, -0.9, 1.4, 0.9, "#d8ccc0")
                polygon(painter, [(-1, -0.89), (-0.5, -1.5), (0, -0.89)], "#fff8e8")
                roof = ("#d84828", "#a83828", "#486088")[index % 3]
                polygon(painter, [(-0.55, -1.55), (0.95, -1.55), (1.55, -0.85), (0, -0.85)], roof)
                for left in (-0.65, 0.25, 0.85):
                    box(painter, left, -0.65, 0.3, 0.35, "#385078")


def _envelope(
    canvas: Canvas,
    x: float,
    y: float,
    radius: float,
    per_gore: int,
    per_tier: int,
    colours: tuple[str, ...],
) -> None:
    across, down = (canvas.x - x) / radius, (canvas.y - y) / radius
    cone = (1 - 0.64 * down) / 0.768
    half = np.where(down < 0.64, np.sqrt((1 - down**2).clip(1e-6)), cone.clip(1e-3))
    side = (across / half).clip(-1, 1)
    gore = np.arcsin(side) / np.pi * 12 + 12
    front = np.sqrt(1 - side**2)
    zigzag = per_gore * 0.5 * abs(gore % 2 - 1) * 2
    tier = (down + 1 + 0.12 * front * half) * 3.6 + zigzag * 0.6
    stripe = tier if per_tier else gore
    pixel = np.hypot(*np.gradient(stripe)) + 1e-4
    dyes = np.array([rgb(colour) for colour in colours])
    seam = stripe.round().astype(int)
    cloth = mix(dyes[(seam - 1) % len(dyes)], dyes[seam % len(dyes)], (stripe - seam) / pixel + 0.5)
    cloth = mix(cloth, "#483048", smoothstep(1.19, 1.2, down + 0.05 * front))
    bulge = gore % 1 - 0.5
    facing = (
        -0.55 * (side * half + 0.45 * bulge * front)
        - 0.45 * down.clip(-1, 0.6)
        + 0.7 * front * half.clip(0.6)
    )
    shaded = (
        cloth
        * ramp(facing * 0.7 + 0.35, "#686090", "#d0c4cc", "#ffffff")
        * (1 - 0.2 * smoothstep(0.42, 0.5, abs(bulge)))[..., None]
    )
    shaded = screen(shaded, "#fff8e0", 0.45 * smoothstep(0.8, 1.1, facing))
    depth = np.where(
        down < 0.64, 1 - np.hypot(across, down), np.minimum(half - abs(across), 1.3 - down)
    )
    canvas.paint(shaded, canvas.inside(depth * radius))
