"""Arithmetic on whole images: colour ramps, soft edges, blur and resampling."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QImage

Field = NDArray[Any]
Level = Field | float
Colour = str | Field


def rgb(colour: Colour) -> Field:
    if isinstance(colour, str):
        return np.array([QColor(colour).getRgbF()], np.float32)[0, :3]
    return colour


def ramp(position: Level, *colours: str, at: tuple[float, ...] = ()) -> Field:
    """The colour at each position of a gradient, whose stops span 0 to 1 unless given."""
    stops = at or np.linspace(0, 1, len(colours))
    channels = np.array([rgb(colour) for colour in colours]).T
    return np.stack([np.interp(position, stops, row) for row in channels], -1).astype(np.float32)


def mix(under: Colour, over: Colour, amount: Level) -> Field:
    return np.asarray(rgb(under) + (rgb(over) - rgb(under)) * np.clip(amount, 0, 1)[..., None])


def screen(under: Field, light: Colour, amount: Level) -> Field:
    """Add light that approaches white and never clips."""
    kept = np.exp(-rgb(light) * np.asarray(amount, np.float32)[..., None])
    return np.asarray(1 - (1 - under) * kept)


def smoothstep(start: Level, end: Level, value: Level) -> Field:
    along = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(along * along * (3 - 2 * along))


def bell(offset: Level, width: Level) -> Field:
    return np.asarray(np.exp(-np.minimum(np.square(offset / width), 60)))


def unit(vectors: Field) -> Field:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def blur(field: Field, pixels: float) -> Field:
    for axis in (0, 1):
        margin = int(3 * pixels) + 1
        rows = np.moveaxis(field, axis, -1)
        rows = np.pad(rows, [(0, 0)] * (rows.ndim - 1) + [(margin, margin)], mode="edge")
        kernel = bell(np.fft.rfftfreq(rows.shape[-1]) * np.pi * pixels, 0.5**0.5)
        rows = np.fft.irfft(np.fft.rfft(rows) * kernel.astype(np.float32), rows.shape[-1])
        field = np.moveaxis(rows[..., margin:-margin], -1, axis)
    return field


def sample(image: Field, column: Field, row: Field) -> Field:
    """Read a colour image between its pixels."""
    column = np.clip(column, 0, image.shape[1] - 1.001)
    row = np.clip(row, 0, image.shape[0] - 1.001)
    left, top = column.astype(int), row.astype(int)
    upper = mix(image[top, left], image[top, left + 1], column % 1)
    lower = mix(image[top + 1, left], image[top + 1, left + 1], column % 1)
    return mix(upper, lower, row % 1)


def to_image(pixels: Field) -> QImage:
    height, width, channels = pixels.shape
    data = (np.clip(pixels, 0, 1) * 255).round().astype(np.uint8).tobytes()
    layout = QImage.Format.Format_RGBA8888 if channels == 4 else QImage.Format.Format_RGB888
    return QImage(data, width, height, width * channels, layout).copy()


def from_image(image: QImage) -> Field:
    """The pixels as RGBA from 0 to 1, not premultiplied."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    data = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return data.astype(np.float32) / 255
