"""The polish that all stones share: reflections of one room, a rim and a soft shadow."""

import numpy as np
from PySide6.QtGui import QImage

from ..fields import Field, bell, blur, mix, screen, smoothstep, to_image
from .cuts import LIGHT, SIZE, Surface, X, Y


def _reflections(surface: Surface) -> Field:
    """A window at the upper left, and a faint bounce from the lower right."""
    x, y, z = np.moveaxis(surface.normal, -1, 0)
    along, across = 0.8 * x - 0.6 * y, -0.6 * x - 0.8 * y
    if surface.edges.any():
        facing = bell(np.hypot(along, across - 0.6), 0.3)
        streak = smoothstep(-0.16, -0.18, X * 0.7 + Y) * smoothstep(-0.9, -0.1, X * 0.7 + Y)
        glint = surface.edges * (0.12 + 0.75 * smoothstep(0.5, 1, surface.normal @ LIGHT))
        return np.asarray(
            facing * (0.35 - 0.3 * (X + Y)).clip(0) + 0.16 * streak * (z > 0.99) + glint
        )
    window = ((along / 0.27) ** 4 + ((across - 0.52) / 0.13) ** 4) ** 0.25
    pane = smoothstep(1.08, 0.8, window) * (0.5 + 2.2 * smoothstep(0.38, 0.66, across))
    bounce = bell(z - 0.5, 0.11) * smoothstep(0.3, 0.85, -across)
    return np.asarray(pane + 0.25 * bell(window, 2.2) + 0.4 * bounce)


def polish(surface: Surface, body: Field) -> QImage:
    cover = surface.cover
    colour = screen(np.clip(body, 0, 1), "#fffaf4", _reflections(surface))
    rim = smoothstep(0.92, 0.5, blur(cover, 3.5))
    colour = mix(colour, body * body * 0.6, 0.65 * rim)

    shadow = 0.4 * np.roll(blur(cover, 13), (16, 5), (0, 1)) + 0.3 * np.roll(blur(cover, 4), 7, 0)
    shadow *= smoothstep(0.99, 0.9, abs(X)) * smoothstep(0.99, 0.9, abs(Y))
    # Halved while premultiplied, so that the edge takes no fringe.
    layers = np.dstack([colour * cover[..., None], cover + shadow * (1 - cover)])
    pixels = layers.reshape(SIZE // 2, 2, SIZE // 2, 2, 4).mean((1, 3))
    pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-4)
    return to_image(pixels)
