"""What the beam sees of a position: counts of patterns. Colour 0 is the one being hoarded."""

import numpy as np
from numpy.typing import NDArray

from triptych.core._stones.rules import Rules
from triptych.core._stones.solver.planes import Words, board_counts, column_counts, merged

Floats = NDArray[np.float32]

# The first two of each are in points, and the rest are counts.
GROUP_MEASURES = (
    *("hoard_squared", "others_squared", "last_of_colour", "roughness", "columns", "others"),
    *("hoard_across", "hoard_paired", "up", "across", "lone", "apart", "far", "on_floor", "buried"),
)
CROSS_MEASURES = (
    *("hoard_squared", "others_squared", "stones", "up", "across", "three_up", "three_across"),
    *("four_up", "four_across", "crossing", "long_crossing", "lone", "diagonal", "split_up"),
    *("split_across", "split_pairs", "hoard_up", "hoard_across", "level"),
    *("column_squares", "column_surplus", "side_by_side", "three_columns", "floor_squares"),
)
QUADRATIC_CROSS_MEASURES = [
    index for index, name in enumerate(CROSS_MEASURES) if "square" in name or "surplus" in name
]


def measure(planes: Words, counts: Words, rules: Rules) -> Floats:
    """[measure, position]"""
    grouped = rules.shape == "group"
    out = np.empty((len(GROUP_MEASURES if grouped else CROSS_MEASURES), planes.shape[2]), "f4")
    squares = np.square(np.maximum(counts.astype(np.float32) - rules.discount, 0))
    out[0] = squares[0]
    np.add.reduce(squares[1:], out=out[1])
    if grouped:
        out[2] = np.add.reduce(counts == 1, dtype=np.uint8)
        out[5] = np.add.reduce(counts[1:], dtype=np.uint16)
        heights = column_counts(merged(planes)).view(np.int8)
        out[3] = np.add.reduce(np.abs(heights[1:] - heights[:-1]), dtype=np.int16)
        out[4] = np.add.reduce(heights > 0, dtype=np.uint8)
        out[6:] = board_counts(_group_patterns(planes[0], planes[1:]))
    else:
        out[2:19] = board_counts(_cross_patterns(planes))
        out[19:] = _runs_to_come(planes)
    return out


def _runs_to_come(planes: Words) -> list[Words]:
    """Stones that share a column, or stand in neighbouring ones, can still fall into one run."""
    counts = np.minimum(column_counts(planes), np.full(planes.shape[2], 15, np.uint8))
    squares = counts * counts
    shared = np.minimum(counts[:, 1:], counts[:, :-1])
    on_floor = np.add.reduce(planes & 1, axis=1, dtype=np.uint8).astype(np.uint16)
    surplus = squares * (counts > 3).view(np.uint8)
    parts = squares, surplus, shared, np.minimum(shared[:, 1:], shared[:, :-1]), on_floor[None] ** 2
    return [np.add.reduce(part, axis=(0, 1), dtype=np.uint16) for part in parts]


def has_move(measures: Floats, rules: Rules) -> NDArray[np.bool_]:
    pairs = measures[7:10] if rules.shape == "group" else measures[3:5]
    return np.asarray(pairs.any(axis=0))


def _group_patterns(hoard: Words, others: Words) -> Words:
    """A lone stone is `apart` or `far` when none of its kind is within one fall, or two, of it."""
    patterns = np.zeros((9, *hoard.shape), hoard.dtype)
    hoard_across, hoard_paired, up, across, lone, apart, far, on_floor, buried = patterns
    np.bitwise_and(hoard[:-1], hoard[1:], out=hoard_across[:-1])
    touched = hoard_across | (hoard + hoard) | (hoard >> 1)
    touched[1:] |= hoard_across[:-1]
    np.bitwise_and(hoard, touched, out=hoard_paired)

    higher, lower = others + others, others >> 1
    beside = _beside(others)
    np.bitwise_or.reduce(others & lower, out=up)
    np.bitwise_or.reduce(others[:, :-1] & others[:, 1:], out=across[:-1])
    higher |= beside
    lower |= beside
    alone = others & ~(higher | lower)
    np.bitwise_or.reduce(alone, out=lone)
    for remote in apart, far:
        higher += higher
        lower >>= 1
        alone &= ~(higher | lower)
        np.bitwise_or.reduce(alone, out=remote)
    np.bitwise_and(lone, 1, out=on_floor)
    np.bitwise_and(lone, hoard >> 1, out=buried)
    return patterns


def _cross_patterns(planes: Words) -> Words:
    """A run is `split` where a single stone of another colour interrupts it."""
    patterns = np.zeros((17, *planes.shape[1:]), planes.dtype)
    stones, up, across, three_up, three_across, four_up, four_across, crossing, *rest = patterns
    long_crossing, lone, diagonal, split_up, split_across, split_pairs, *rest = rest
    hoard_up, hoard_across, level = rest
    lower = planes >> 1
    ups, acrosses = planes & lower, planes[:, :-1] & planes[:, 1:]
    hoard_up[:], hoard_across[:-1] = ups[0], acrosses[0]
    np.bitwise_or.reduce(planes, out=stones)
    np.bitwise_or.reduce(ups, out=up)
    np.bitwise_or.reduce(acrosses, out=across[:-1])
    np.bitwise_and(up, up >> 1, out=three_up)
    np.bitwise_and(three_up, three_up >> 1, out=four_up)
    np.bitwise_and(across[:-1], across[1:], out=three_across[:-1])
    np.bitwise_and(three_across[:-1], three_across[1:], out=four_across[:-1])

    in_column, in_row = up | (up + up), across.copy()
    in_row[1:] |= across[:-1]
    np.bitwise_and(in_column, in_row, out=crossing)
    in_long_run = three_up | (three_up * 2) | (three_up * 4) | three_across
    in_long_run[1:] |= three_across[:-1]
    in_long_run[2:] |= three_across[:-2]
    np.bitwise_and(crossing, in_long_run, out=long_crossing)
    np.bitwise_xor(stones, in_column | in_row, out=lone)

    np.bitwise_or.reduce(lower & _beside(planes), out=diagonal)
    np.bitwise_and(merged(planes & (lower >> 1)), ~up, out=split_up)
    np.bitwise_and(merged(planes[:, :-2] & planes[:, 2:]), ~across[:-2], out=split_across[:-2])
    np.bitwise_and(split_up, in_row >> 1, out=split_pairs)
    np.bitwise_and(stones[:-1], stones[1:], out=level[:-1])
    return patterns


def _beside(planes: Words) -> Words:
    beside = np.zeros_like(planes)
    beside[:, 1:] = planes[:, :-1]
    beside[:, :-1] |= planes[:, 1:]
    return beside
