"""Turn an outline into a solid: a smooth dome, or facets with light traced through them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from scripts.art.canvas import polygon, sketch
from scripts.art.fields import Field, bell, from_image, smoothstep, unit

SIZE = 640
Y, X = (np.mgrid[:SIZE, :SIZE].astype(np.float32) + 0.5) * 2 / SIZE - 1
LIGHT = unit(np.array([-0.48, -0.66, 0.58]))
Outline = Callable[[], Field]


@dataclass(frozen=True)
class Surface:
    cover: Field
    height: Field
    normal: Field
    glow: Field
    """Light that comes back out of the stone, from 0 to 1."""
    edges: Field
    """Where facets meet."""


def _cover(outline: Field) -> Field:
    with sketch(SIZE, SIZE, SIZE / 2) as (image, painter):
        polygon(painter, outline + 1, "white")
    return from_image(image)[..., 3]


@cache
def cabochon(outline: Outline, *holes: Outline) -> Surface:
    loops = [loop() for loop in (outline, *holes)]
    starts, ends = np.vstack(loops), np.vstack([np.roll(loop, 1, 0) for loop in loops])
    # A soft distance to the rim has no crease down the middle, as the true one has.
    nearness = np.zeros_like(X)
    for start, end in zip(starts, ends, strict=True):
        (x, y), length = ((start + end) / 2).tolist(), float(np.linalg.norm(end - start))
        nearness += length / ((X - x) ** 2 + (Y - y) ** 2 + 0.0008) ** 1.5
    cover = _cover(loops[0]) - sum(_cover(hole) for hole in loops[1:])
    height = 1.16 * nearness**-0.25
    slope_y, slope_x = np.gradient(height, 2 / SIZE)
    normal = unit(np.stack([-slope_x, -slope_y, np.ones_like(X)], -1))
    # A dome is a lens: it gathers light on the side away from the lamp.
    glow = bell(np.hypot(normal[..., 0] - 0.26, normal[..., 1] - 0.42), 0.42)
    return Surface(cover, height, normal, glow, np.zeros_like(X))


@cache
def brilliant(outline: Outline) -> Surface:
    girdle = outline()
    # A point raised over each long side breaks it into triangles.
    before = np.roll(girdle, 1, 0)
    sides = np.linalg.norm(girdle - before, axis=1)
    between = ((girdle + before) / 2)[sides > sides.max() / 2]
    crown = [(between, 0.8, 0.24), (girdle, 0.52, 0.42)]
    return _faceted(girdle, [*crown, (between, 0.6, -0.42), (girdle, 0.01, -0.75)])


@cache
def step_cut(outline: Outline) -> Surface:
    girdle = outline()
    steps = [(0.86, 0.2), (0.64, 0.34), (0.6, -0.35), (0.2, -0.6)]
    return _faceted(girdle, [(girdle, scale, level) for scale, level in steps])


def _hull(corners: Field) -> tuple[Field, Field]:
    """The outward normals and offsets of the convex solid's faces."""
    a, b, c = corners[np.array(list(combinations(range(len(corners)), 3))).T]
    normals = np.cross(b - a, c - a)
    proper = np.linalg.norm(normals, axis=1) > 1e-6
    normals = unit(normals[proper])
    offsets = (normals * a[proper]).sum(1)
    planes = np.column_stack([normals, offsets]) * np.sign(offsets)[:, None]
    outermost = (planes[:, :3] @ corners.T).max(1) < planes[:, 3] + 1e-7
    faces = np.unique(planes[outermost].round(4), axis=0).astype(np.float32)
    return faces[:, :3], faces[:, 3]


def _faceted(girdle: Field, rings: list[tuple[Field, float, float]]) -> Surface:
    centre = girdle.mean(0)
    normals, offsets = _hull(
        np.vstack(
            [
                np.column_stack([centre + (ring - centre) * scale, np.full(len(ring), level)])
                for ring, scale, level in [(girdle, 1.0, 0.0), *rings]
            ]
        )
    )
    upward = normals[:, 2] > 0.01
    crown = normals[upward]
    heights = (offsets[upward] - np.stack([X, Y], -1) @ crown[:, :2].T) / crown[:, 2]
    first, second = np.moveaxis(np.argsort(heights)[..., :2], -1, 0)
    height, above = np.moveaxis(np.sort(heights)[..., :2], -1, 0)
    slopes = crown[:, :2] / crown[:, 2:]
    to_edge = (above - height) / (np.linalg.norm(slopes[first] - slopes[second], axis=-1) + 1e-6)
    cover = _cover(girdle)
    inside = cover > 0
    glow = np.zeros_like(X)
    entry = np.stack([X, Y, height], -1)[inside]
    glow[inside] = _returned_light(entry, crown[first][inside], normals, offsets)
    return Surface(cover, height, crown[first], glow, smoothstep(0.012, 0.002, to_edge))


def _returned_light(position: Field, entry: Field, normals: Field, offsets: Field) -> Field:
    """Follow each ray of sight as it bounces inside, and rank how much lamp it meets."""
    sight = unit(position * (1, 1, 0) - (0.3, 0.5, 5))
    ray = unit(sight - 0.75 * entry).astype(np.float32)
    light = np.zeros(len(ray))
    for weight in (1, 1, 0.4, 0.15):
        approach = ray @ normals.T
        reach = (offsets + 1e-4 - position @ normals.T) / np.maximum(approach, 1e-6)
        reach[approach <= 0] = np.inf
        wall = normals[reach.argmin(1)]
        position = position + ray * reach.min(1)[:, None]
        ray = ray - 2 * wall * (ray * wall).sum(1)[:, None]
        light += weight * (0.6 * np.sin(5 * ray @ LIGHT + 2 * position[:, 1]) + ray @ LIGHT * 0.5)
    darkest, brightest = np.percentile(light, [0.5, 99.5])
    return smoothstep(darkest, brightest, light)
