"""Random boards of stones. What a seed gives here must never change."""

from triptych.core._randomness import Random
from triptych.core._stones.board import StonesBoard, random_column
from triptych.core._stones.rules import Rules

DEFAULT_SIDE = 8
DEFAULT_COLOURS = 4


def deal_stones(width: int, height: int, colours: int, rules: Rules, random: Random) -> StonesBoard:
    """A full board that has a move."""
    while True:
        columns = tuple(random_column(height, colours, random) for _ in range(width))
        refill = random.next() >> 32
        board = StonesBoard(height, colours, rules, columns, refill if rules.refills else 0)
        if not board.finished:
            return board
