"""Random puzzles. What a seed gives here must never change."""

from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._randomness import Random


def deal_puzzle(width: int, height: int, random: Random) -> PuzzleBoard:
    """Uniform over the solvable arrangements, but for the solved one."""
    cells = list(range(width * height))
    while True:
        random.shuffle(cells)
        board = PuzzleBoard(width, height, tuple(cells))
        if board.solvable and not board.finished:
            return board
