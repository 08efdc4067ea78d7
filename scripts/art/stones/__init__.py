"""Nine stones, each a mineral in a cut of its own, in three variants."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QImage

from . import minerals, outlines
from .cuts import Surface, brilliant, cabochon, step_cut
from .lighting import polish

# The last figure is the mean CIE lightness: a ladder, so that the stones differ without hue.
STONES: list[tuple[Callable[[], Surface], minerals.Mineral, float]] = [
    (partial(brilliant, outlines.lozenge), minerals.ruby, 42),
    (partial(cabochon, outlines.disc), minerals.lapis, 51),
    (partial(step_cut, outlines.square), minerals.malachite, 59.5),
    (partial(brilliant, outlines.triangle), minerals.citrine, 83),
    (partial(brilliant, outlines.hexagon), minerals.amethyst, 36.5),
    (partial(cabochon, outlines.crescent), minerals.opal, 89),
    (partial(cabochon, outlines.star), minerals.turquoise, 77),
    (partial(cabochon, outlines.heart), minerals.rose_quartz, 71),
    (partial(cabochon, outlines.disc, outlines.bore), minerals.agate, 66),
]


def render(colour: int, variant: int) -> QImage:
    cut, mineral, lightness = STONES[colour - 1]
    surface = cut()
    return polish(surface, mineral(surface, seed=100 * colour + 10 * variant), lightness)


FILES = {
    f"{colour}-{letter}.png": partial(render, colour, variant)
    for colour in range(1, len(STONES) + 1)
    for variant, letter in enumerate("abc")
}
