"""What the two games have in common, for the code that serves both."""

from typing import Literal

from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._stones.board import StonesBoard

Board = PuzzleBoard | StonesBoard
Game = Literal["puzzle", "stones"]


def game_of(board: Board) -> Game:
    return "puzzle" if isinstance(board, PuzzleBoard) else "stones"
