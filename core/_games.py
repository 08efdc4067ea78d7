"""What the two games have in common, for the code that serves both."""

from datetime import date
from typing import Literal

from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._puzzle.deal import deal_puzzle
from triptych.core._randomness import Random
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.deal import DEFAULT_COLOURS, DEFAULT_SIDE, deal_stones
from triptych.core._stones.rules import DEFAULT_RULES

Board = PuzzleBoard | StonesBoard
Game = Literal["puzzle", "stones"]


def game_of(board: Board) -> Game:
    return "puzzle" if isinstance(board, PuzzleBoard) else "stones"


def has_refills(board: Board) -> bool:
    return isinstance(board, StonesBoard) and board.rules.refills


def merit(board: Board, value: int) -> int:
    """A length or a score, turned so that more is better."""
    return -value if isinstance(board, PuzzleBoard) else value


def daily_board(game: Game, day: date) -> Board:
    """The default deal of the seed YYYYMMDD."""
    random = Random(day.year * 10000 + day.month * 100 + day.day)
    if game == "puzzle":
        return deal_puzzle(4, 4, random)
    return deal_stones(DEFAULT_SIDE, DEFAULT_SIDE, DEFAULT_COLOURS, DEFAULT_RULES, random)
