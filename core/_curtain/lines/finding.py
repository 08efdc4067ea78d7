"""From pixels to the places where a shade's edge may stop."""

import numpy as np

from triptych.core._curtain.geometry import Side
from triptych.core._curtain.lines.layout import read_layout
from triptych.core._curtain.lines.pixels import Line, Pixels
from triptych.core._curtain.lines.steps import column_steps, row_steps


def find_lines(pixels: Pixels, side: Side = Side.TOP) -> list[Line]:
    """Rows or columns, in the order in which they are uncovered from `side`."""
    width, height, data = pixels
    if min(width, height) < 3:
        return []
    layout = read_layout(np.frombuffer(data, np.uint8).reshape(height, width, 4))
    if side in (Side.TOP, Side.BOTTOM):
        return row_steps(layout, height, backwards=side is Side.BOTTOM)
    return column_steps(layout, width, backwards=side is Side.RIGHT)
