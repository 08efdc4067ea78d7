"""Moves as scripts give and get them: a tile's number, or a stone's row and column."""

import re
from collections.abc import Iterator

from triptych.core._games import Board
from triptych.core._problems import ProblemError, excerpt
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._reading.problems import ReadingProblem
from triptych.core._reading.text import plain


def read_moves(text: str, board: Board) -> Iterator[tuple[int, list[int]]]:
    """Each move's line number and its numbers. Titles above the moves are passed over."""
    puzzle = isinstance(board, PuzzleBoard)
    problem = ReadingProblem.BAD_TILE_MOVE if puzzle else ReadingProblem.BAD_STONE_MOVE
    title: ProblemError | None = None
    begun = False
    for line, content in enumerate(plain(text).splitlines(), 1):
        words = re.findall(r"[^\s,;()\[\]]+", content)
        if not words:
            continue
        if len(words) == (1 if puzzle else 2) and all(map(_is_number, words)):
            begun = True
            yield line, [int(word.partition(".")[0]) for word in words]
            continue
        error = ProblemError(problem, line=line, text=excerpt(content.strip()))
        if begun or not re.search(r"[^\W\d_]{3}", content) or _is_number(words[0]):
            raise error
        title = title or error
    if title and not begun:
        raise title


def move_from_numbers(numbers: list[int], board: Board) -> int | None:
    """None for a place that is off the board."""
    if isinstance(board, PuzzleBoard):
        return numbers[0]
    row, column = numbers
    return (
        row * board.width + column
        if 0 <= row < board.height and 0 <= column < board.width
        else None
    )


def move_as_numbers(move: int, board: Board) -> int | list[int]:
    return move if isinstance(board, PuzzleBoard) else list(divmod(move, board.width))


def _is_number(word: str) -> bool:
    return bool(re.fullmatch(r"-?[0-9]{1,9}(\.0+)?", word))
