"""What the evaluation sees of a position: counts of patterns, whatever the board's size."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from triptych.core._stones.solver.planes import Integers, Words, board_counts, column_counts, links, merged

_PATTERNS = 14
_BY_PATTERN = 3 * _PATTERNS  # among all stones, and in the two commonest colours
_BY_COLUMN = 14
_BY_COLOUR = 8
FEATURES = _BY_PATTERN + _BY_COLUMN + _BY_COLOUR


@dataclass(frozen=True, slots=True)
class Description:
    features: NDArray[np.float32]  # [feature, position]
    counts: Integers  # [colour, position]
    columns: Integers  # how many are not empty
    finished: NDArray[np.bool_]


def describe(planes: Words) -> Description:
    colours, width, positions = planes.shape
    in_columns = column_counts(planes)
    counts = in_columns.sum(axis=1, dtype=np.uint16)
    is_first, is_second, third_count = _commonest(counts)
    first = merged(planes * is_first[:, None])
    second = merged(planes * is_second[:, None])

    patterns = np.zeros((_PATTERNS, width, positions), planes.dtype)
    _mark_patterns(planes, first, patterns)
    heights = column_counts(np.array([patterns[0], first, second]))
    # Summing bytes into bytes is several times quicker, where no total can overflow.
    total = np.uint8 if counts.sum(axis=0, dtype=np.uint16).max() < 256 else np.uint16

    features = np.empty((FEATURES, positions), np.float32)
    by_pattern = features[:_BY_PATTERN].reshape(3, _PATTERNS, positions)
    by_pattern[0] = board_counts(patterns)
    by_pattern[1] = board_counts(patterns & first)
    by_pattern[2] = board_counts(np.bitwise_and(patterns, second, out=patterns))
    finished = features[1] + features[2] == 0
    by_column = features[_BY_PATTERN:-_BY_COLOUR]
    by_column[:] = _column_measures(heights, in_columns, total)
    by_colour = features[-_BY_COLOUR:]
    by_colour[:4] = (counts == np.arange(4, dtype=np.uint16)[:, None, None]).sum(1, dtype=np.uint8)
    by_colour[0] = colours - by_colour[0]
    by_colour[4] = third_count
    by_colour[5] = (counts - 1).min(axis=0) & 511
    by_colour[6] = heights[0].max(axis=0)
    by_colour[7] = (heights[0] - heights[1]).max(axis=0)
    columns = by_column[0].astype(np.int64)
    return Description(np.sqrt(features, out=features), counts.astype(np.int64), columns, finished)


def _commonest(counts: Words) -> tuple[Words, Words, Words]:
    """Which colours come first and second in each position, and the count of the third."""
    ranks = counts * 16 + np.arange(1, len(counts) + 1, dtype=np.uint16)[:, None]
    is_first = ranks == ranks.max(axis=0)
    ranks *= ~is_first
    is_second = (ranks == ranks.max(axis=0)) & ~is_first
    ranks *= ~is_second
    return is_first, is_second, ranks.max(axis=0) >> 4


def _mark_patterns(planes: Words, first: Words, out: Words) -> None:
    stones, up, across, lone, apart, far, diagonal, square, *rest = out
    on_floor, frozen, over_first, exposed, column_triple, row_triple = rest
    stones[:] = merged(planes)
    up[:], across[:-1] = links(planes)
    paired = up | (up + up) | across
    paired[1:] |= across[:-1]
    np.bitwise_xor(stones, paired, out=lone)

    beside = np.zeros_like(planes)
    beside[:, 1:] = planes[:, :-1]
    beside[:, :-1] |= planes[:, 1:]
    slanted = (beside + beside) | (beside >> 1)
    diagonal[:] = merged(planes & slanted)
    two_off = (planes * 4) | (planes >> 2)
    np.bitwise_and(lone, ~(diagonal | merged(planes & two_off)), out=apart)
    slanted |= two_off
    np.bitwise_and(apart, ~merged(planes & ((slanted + slanted) | (slanted >> 1))), out=far)

    np.bitwise_and(up, across & (across >> 1), out=square)
    np.bitwise_and(up, up >> 1, out=column_triple)
    np.bitwise_and(across[:-1], across[1:], out=row_triple[:-1])
    np.bitwise_and(lone, 1, out=on_floor)
    np.bitwise_and(lone, first | -first, out=over_first)

    # A stone is frozen when no move but in the hoarded colour shifts it or its neighbours.
    loose = paired & ~first
    loose |= -loose
    stirred = loose | (loose >> 1)
    stirred[1:] |= loose[:-1]
    stirred[:-1] |= loose[1:]
    np.bitwise_and(lone, ~stirred, out=frozen)
    exposed[:] = lone
    exposed[1:-1] &= ~(stones[:-2] & stones[2:])


def _column_measures(heights: Words, in_columns: Words, total: type[np.integer]) -> Words:
    """`heights` are those of all stones and of the two commonest colours, column by column."""
    _, width, positions = heights.shape
    measures = np.zeros((_BY_COLUMN, width, positions), np.uint8)
    held = heights > 0
    measures[0:3] = held
    measures[3:6, 1:] = np.minimum(heights[:, 1:], heights[:, :-1])
    measures[6:8, 1:] = held[1:, 1:] & held[1:, :-1]
    others = heights[0] - heights[1]
    measures[8] = others > 0
    measures[9, 1:] = np.minimum(others[1:], others[:-1])
    present = (in_columns > 0).view(np.uint8)
    present.sum(axis=0, dtype=np.uint8, out=measures[10])
    (present[:, 1:] & present[:, :-1]).sum(axis=0, dtype=np.uint8, out=measures[11, 1:])
    stranded = (in_columns == 1).view(np.uint8)
    stranded[:, 1:] &= ~present[:, :-1]
    stranded[:, :-1] &= ~present[:, 1:]
    stranded.sum(axis=0, dtype=np.uint8, out=measures[12])
    measures[13] = heights[0] == 1
    sums: Words = measures.sum(axis=1, dtype=total)
    return sums
