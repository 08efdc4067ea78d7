"""Turn an outline into a solid: a smooth dome, or facets with light traced through them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from ..canvas import polygon, sketch
from ..fields import Field, bell, from_image, smoothstep, unit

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
def cabochon(outline: Outline) -> Surface:
    points = outline()
    # A soft distance to the rim has no crease down the middle, as the true one has.
    nearness = np.zeros_like(X)
    for start, end in zip(points, np.roll(points, 1, 0), strict=True):
        (x, y), length = ((start + end) / 2).tolist(), float(np.linalg.norm(end - start))
        nearness += length / ((X - x) ** 2 + (Y - y) ** 2 + 0.0008) ** 1.5
    cover = _cover(points)
    depth = nearness**-0.5
    height = 0.55 * np.sqrt(depth / (depth * cover).max())
    slope_y, slope_x = np.gradient(height, 2 / SIZE)
    normal = unit(np.stack([-slope_x, -slope_y, np.ones_like(X)], -1))
    # A dome is a lens: it gathers light on the side away from the lamp.
    glow = bell(np.hypot(normal[..., 0] - 0.26, normal[..., 1] - 0.42), 0.42)
    return Surface(cover, height, normal, glow, np.zeros_like(X))


@cache
def brilliant(outline: Outline) -> Surface:
    girdle = outline()
    between = (girdle + np.roll(girdle, 1, 0)) / 2
    crown = [(between, 0.82, 0.17), (girdle, 0.54, 0.29)]
    return _faceted(girdle, [*crown, (between, 0.55, -0.4), (girdle, 0.01, -0.72)])


@cache
def step_cut(outline: Outline) -> Surface:
    girdle = outline()
    steps = [(0.87, 0.14), (0.68, 0.24), (0.6, -0.35), (0.2, -0.6)]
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
    for weight in (0.8, 1, 0.7, 0.35):
        approach = ray @ normals.T
        reach = (offsets + 1e-4 - position @ normals.T) / np.maximum(approach, 1e-6)
        reach[approach <= 0] = np.inf
        wall = normals[reach.argmin(1)]
        position = position + ray * reach.min(1)[:, None]
        ray = ray - 2 * wall * (ray * wall).sum(1)[:, None]
        light += weight * (0.6 * np.sin(5 * ray @ LIGHT + 2 * position[:, 1]) + ray @ LIGHT * 0.5)
    return smoothstep(*np.percentile(light, [0.5, 99.5]), light)
