"""Many positions at once, as bit planes, and all the moves from them.

Planes are indexed [colour, column, position]. A word is one column, with the floor in bit 0.
Columns always close towards index 0, so a board that closes to the right is mirrored.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from triptych.core._stones.board import MAX_COLOURS, MAX_SIDE, StonesBoard
from triptych.core._stones.rules import Rules

Words = NDArray[Any]  # unsigned, and as narrow as the tallest column allows
Integers = NDArray[np.int64]

_HASH_FACTORS = np.random.default_rng(0).integers(2**64, size=MAX_COLOURS * MAX_SIDE, dtype="u8")
_STEPS_FOR_SMALL_GROUPS = 2


@dataclass(frozen=True, slots=True)
class Children:
    """The positions one move on from a batch of parents."""

    planes: Words
    parents: Integers  # ascending
    places: Integers  # the stone that was clicked: level * MAX_SIDE + column
    points: Integers  # for this move alone


def planes_of(board: StonesBoard) -> Words:
    """A batch of one position, without the colours that are gone."""
    columns = board.columns[::-1] if board.rules.closes == "right" else board.columns
    tallest = max(map(len, columns))
    grid = np.array([list(column.ljust(tallest, b"\0")) for column in columns])
    colours = np.flatnonzero(board.counts()) + 1
    words = (grid == colours[:, None, None]) @ (1 << np.arange(tallest))
    return trimmed(words.astype(np.min_scalar_type((1 << tallest) - 1))[:, :, None])


def cell_of(board: StonesBoard, place: int) -> int:
    level, column = divmod(int(place), MAX_SIDE)
    return board.cell(board.width - 1 - column if board.rules.closes == "right" else column, level)


def trimmed(planes: Words) -> Words:
    """Without the last columns, where these are empty in every position."""
    width = planes.shape[1]
    while width > 1 and not np.count_nonzero(planes[:, width - 1]):
        width -= 1
    return np.ascontiguousarray(planes[:, :width])


def merged(planes: Words) -> Words:
    """The stones of all colours together."""
    stones: Words = np.bitwise_or.reduce(planes, axis=0)
    return stones


def links(planes: Words) -> tuple[Words, Words]:
    """The stones that match the one above, and those that match the one in the next column."""
    return merged(planes & (planes >> 1)), merged(planes[:, :-1] & planes[:, 1:])


def column_counts(stones: Words) -> Words:
    """How many stones each word holds. Counting byte by byte is several times quicker."""
    return _joined(np.bitwise_count(stones.view(np.uint8)), stones.itemsize).astype(np.uint8)


def board_counts(stones: Words) -> Words:
    """How many stones all the columns hold together."""
    by_byte = np.bitwise_count(stones.view(np.uint8)).sum(axis=-2, dtype=np.uint8)
    return _joined(by_byte, stones.itemsize).astype(np.uint16, copy=False)


def _joined(by_byte: Words, word_size: int) -> Words:
    if word_size == 1:
        return by_byte
    sums = by_byte.view(np.uint16)
    sums = (sums & 255) + (sums >> 8)
    return sums if word_size == 2 else sums[..., ::2] + sums[..., 1::2]


def endings(counts: Integers, rules: Rules) -> Integers:
    """`Rules.ending` for each position, from its colour counts."""
    left = counts > 0
    charge = ((counts - rules.discount) ** 2 * left).sum(axis=0) * rules.charges_leftovers
    return np.where(left.any(axis=0), -charge, rules.clear_bonus)


def ceilings(counts: Integers, rules: Rules) -> Integers:
    """No game can bring more than taking each colour in one move."""
    points = ((counts - rules.discount) ** 2 * (counts > 1)).sum(axis=0)
    most: Integers = points + rules.clear_bonus * (counts != 1).all(axis=0)
    return most


def fingerprints(planes: Words) -> NDArray[np.uint64]:
    words = planes.reshape(-1, planes.shape[2])
    hashes: NDArray[np.uint64] = np.einsum("wn,w->n", words, _HASH_FACTORS[: len(words)])
    return hashes


def children_of(planes: Words, rules: Rules) -> Children:
    """Every move from every position. Refills are never dealt."""
    find = _groups if rules.shape == "group" else _crosses
    taken, parents, places = find(*links(planes))
    after = planes.repeat(np.bincount(parents, minlength=planes.shape[2]), axis=2)
    _drop(after, taken)
    if rules.closes:
        _close_columns(after)
    sizes = board_counts(taken).astype(np.int64)
    return Children(after, parents, places, (sizes - rules.discount) ** 2)


def _groups(up: Words, across: Words) -> tuple[Words, Integers, Integers]:
    corners = up.copy()
    corners[:-1] |= across
    corners &= ~(up + up)
    corners[1:] &= ~across
    taken, columns, parents, levels = _one_by_one(corners)
    copies = np.bincount(parents, minlength=up.shape[1])
    each = np.arange(len(parents))
    seeds = taken[columns, each]
    _flood(taken, up.repeat(copies, axis=1), across.repeat(copies, axis=1))
    # A group can have several corners: keep the lowest of its first column.
    earlier = (taken[columns, each] & (seeds - 1)) | taken[columns - 1, each] * (columns > 0)
    first = (earlier == 0).nonzero()[0]
    return taken.take(first, axis=1), parents[first], (levels * MAX_SIDE + columns)[first]


def _crosses(up: Words, across: Words) -> tuple[Words, Integers, Integers]:
    in_column = up | (up + up)
    in_row = np.zeros_like(up)
    in_row[:-1] = across
    in_row[1:] |= across
    # Two neighbours in a run make the same move, unless another run crosses one of them.
    column_only, row_only = in_column & ~in_row, in_row & ~in_column
    repeats = column_only & ((column_only & up) << 1)
    repeats[1:] |= row_only[1:] & row_only[:-1] & across
    upright, columns, parents, levels = _one_by_one((in_column | in_row) & ~repeats)
    flat = upright.copy()
    up, across = up.take(parents, axis=1), across.take(parents, axis=1)
    while True:
        before = upright | flat
        _spread_in_columns(upright, up)
        _spread_in_rows(flat, across)
        if not np.count_nonzero((upright | flat) ^ before):
            return before, parents, levels * MAX_SIDE + columns


def _one_by_one(stones: Words) -> tuple[Words, Integers, Integers, Integers]:
    """A mask for each stone, with its column, position and level; in order of position."""
    bits = np.unpackbits(stones.T.copy().view(np.uint8), bitorder="little").view(bool).nonzero()[0]
    word, levels = bits // (8 * stones.itemsize), bits & (8 * stones.itemsize - 1)
    parents = word // len(stones)
    columns = word - parents * len(stones)
    masks = np.zeros((len(stones), len(bits)), stones.dtype)
    masks[columns, np.arange(len(bits))] = 1 << levels
    return masks, columns, parents, levels


def _spread_in_columns(taken: Words, up: Words) -> None:
    taken |= (taken >> 1) & up
    taken |= ((taken & up) + up) ^ up  # the carry climbs a whole run at once


def _spread_in_rows(taken: Words, across: Words) -> None:
    left, right = taken[:-1], taken[1:]
    joined = (left | right) & across
    left |= joined
    right |= joined


def _flood(taken: Words, up: Words, across: Words) -> None:
    for _ in range(_STEPS_FOR_SMALL_GROUPS):
        _spread_in_columns(taken, up)
        _spread_in_rows(taken, across)
    before = taken.copy()
    _spread_in_columns(taken, up)
    _spread_in_rows(taken, across)
    growing = merged(taken ^ before).nonzero()[0]
    if len(growing):
        large = taken.take(growing, axis=1)
        _flood(large, up.take(growing, axis=1), across.take(growing, axis=1))
        taken[:, growing] = large


def _drop(planes: Words, taken: Words) -> None:
    """Cut the taken stones out of their columns, the lowest run first."""
    words = planes.reshape(len(planes), -1)
    touched = (taken.ravel() != 0).nonzero()[0]
    holes, columns = taken.take(touched), words.take(touched, axis=1)
    while np.count_nonzero(holes):
        lowest = holes & -holes
        higher = holes & (holes + lowest)
        fall = np.bitwise_count(holes ^ higher)
        columns ^= (columns ^ (columns >> fall)) & -lowest
        holes = higher >> fall
    for plane, fallen in zip(words, columns, strict=True):
        plane[touched] = fallen


def _close_columns(planes: Words) -> None:
    empty = merged(planes) == 0
    gapped = (empty[:-1] > empty[1:]).any(axis=0).nonzero()[0]
    if len(gapped):
        order = empty[:, gapped].argsort(axis=0, kind="stable")
        words = planes.reshape(len(planes), -1)
        planes[:, :, gapped] = words.take(order * planes.shape[2] + gapped, axis=1)
