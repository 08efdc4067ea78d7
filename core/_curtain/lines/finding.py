"""From pixels to the places where a shade's edge may stop."""

import numpy as np

from triptych.core._curtain.geometry import Side
from triptych.core._curtain.lines.pixels import Line, Pixels


def find_lines(pixels: Pixels, side: Side = Side.TOP) -> list[Line]:
    """In the order in which they are uncovered from `side`."""
    green = np.frombuffer(pixels.data, np.uint8).reshape(pixels.height, pixels.width, 4)[..., 1]
    page = green.T if side in (Side.LEFT, Side.RIGHT) else green
    page = page[::-1] if side in (Side.BOTTOM, Side.RIGHT) else page
    inked = (np.abs(np.diff(page.astype(np.int16))) > 24).any(axis=1)
    changes = np.flatnonzero(np.diff(inked, prepend=False, append=False)).tolist()
    starts, ends = changes[::2], changes[1::2]
    following = [*starts[1:], len(page)]
    return [Line(a, b, (b + c) // 2) for a, b, c in zip(starts, ends, following, strict=False)]
