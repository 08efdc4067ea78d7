"""Nine stones, each a mineral in a cut of its own, in three variants."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QImage

from . import minerals, outlines
from .cuts import Surface, brilliant, cabochon, step_cut
from .lighting import polish

STONES: list[tuple[Callable[[], Surface], minerals.Mineral]] = [
    (partial(brilliant, outlines.lozenge), minerals.ruby),
    (partial(cabochon, outlines.disc), minerals.lapis),
    (partial(step_cut, outlines.square), minerals.malachite),
    (partial(brilliant, outlines.triangle), minerals.citrine),
    (partial(brilliant, outlines.hexagon), minerals.amethyst),
    (partial(cabochon, outlines.drop), minerals.moonstone),
    (partial(cabochon, outlines.star), minerals.turquoise),
    (partial(cabochon, outlines.heart), minerals.rose_quartz),
    (partial(cabochon, outlines.clover), minerals.carnelian),
]


def render(colour: int, variant: int) -> QImage:
    cut, mineral = STONES[colour - 1]
    surface = cut()
    return polish(surface, mineral(surface, seed=100 * colour + 10 * variant))


FILES = {
    f"{colour}-{letter}.png": partial(render, colour, variant)
    for colour in range(1, len(STONES) + 1)
    for variant, letter in enumerate("abc")
}
