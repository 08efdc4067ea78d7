"""The polish that all stones share: reflections of one room, a rim and a soft shadow."""

import numpy as np
from PySide6.QtGui import QImage

from scripts.art.fields import Field, bell, blur, screen, smoothstep, to_image

from .cuts import LIGHT, SIZE, Surface, X, Y


def _facet_reflections(surface: Surface) -> Field:
    facing = surface.normal @ LIGHT
    flash = smoothstep(0.9, 1, facing) * (0.1 - 0.6 * (X + Y)).clip(0)
    slant = X * 0.7 + Y
    streak = (
        smoothstep(-0.06, -0.08, slant)
        * smoothstep(-0.8, 0, slant)
        * (surface.normal[..., 2] > 0.99)
    )
    glint = surface.edges * (0.12 + 0.8 * smoothstep(0.45, 1, facing))
    return np.asarray(flash + 0.2 * streak + glint + _sparkle(surface))


def _sparkle(surface: Surface) -> Field:
    """A star on the corner of the table that is nearest the lamp."""
    table = surface.height > surface.height.max() - 1e-3
    corner = np.where(table, X + 0.8 * Y, np.inf).argmin()
    across, down = abs(X - X.flat[corner]), abs(Y - Y.flat[corner])
    rays = np.exp(-across / 0.011 - down / 0.065) + np.exp(-down / 0.011 - across / 0.065)
    return np.asarray(4 * rays + 1.4 * np.exp(-np.hypot(across, down) / 0.05))


def _dome_reflections(surface: Surface) -> Field:
    """A window at the upper left, and a faint bounce from the lower right."""
    x, y, z = np.moveaxis(surface.normal, -1, 0)
    along, across = 0.8 * x - 0.6 * y, -0.6 * x - 0.8 * y
    window = (abs(along / 0.3) ** 2.6 + abs((across - 0.6) / 0.13) ** 2.6) ** (1 / 2.6)
    pane = smoothstep(1.08, 0.8, window) * (0.5 + 2.6 * smoothstep(0.45, 0.72, across))
    bounce = bell(z - 0.45, 0.1) * smoothstep(0.35, 0.9, -across)
    return np.asarray(pane + 0.25 * bell(window, 2.2) + 0.3 * bounce)


def _exposed(colour: Field, cover: Field, lightness: float) -> Field:
    """Bend the tones until their mean CIE lightness is the given one."""
    seen, gamma = colour[cover > 0.5][::7], 1.0
    for _ in range(12):
        luminance = ((seen**gamma + 0.055) / 1.055) ** 2.4 @ (0.2126, 0.7152, 0.0722)
        gamma *= np.log((lightness + 16) / 116) / np.log(np.cbrt(luminance).mean())
    return np.asarray(colour**gamma)


def polish(surface: Surface, body: Field, lightness: float) -> QImage:
    cover = surface.cover
    reflections = _facet_reflections if surface.edges.any() else _dome_reflections
    colour = screen(np.clip(body, 0, 1), "#fffaf4", reflections(surface))
    # A thin bright girdle keeps the whole silhouette visible on a dark plate.
    tint = body[cover > 0.5].mean(0)
    colour = screen(colour, 0.15 + tint / tint.max(), 0.85 * smoothstep(0.97, 0.6, blur(cover, 5)))
    colour = _exposed(colour.clip(0, 1), cover, lightness)

    shadow = 0.4 * np.roll(blur(cover, 13), (16, 5), (0, 1)) + 0.3 * np.roll(blur(cover, 4), 7, 0)
    shadow *= smoothstep(0.99, 0.9, abs(X)) * smoothstep(0.99, 0.9, abs(Y))
    # Halved while premultiplied, so that the edge takes no fringe.
    layers = np.dstack([colour * cover[..., None], cover + shadow * (1 - cover)])
    pixels = layers.reshape(SIZE // 2, 2, SIZE // 2, 2, 4).mean((1, 3))
    pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-4)
    return to_image(pixels)
