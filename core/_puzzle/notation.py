"""Codes, grids and moves of the puzzle game as text."""

from triptych.core._problems import ProblemError
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._reading import codes
from triptych.core._reading.notation import Notation
from triptych.core._reading.problems import ReadingProblem


class PuzzleNotation(Notation[PuzzleBoard]):
    def write_code(self, board: PuzzleBoard) -> str:
        return codes.write_code(board)

    def read_code(self, text: str) -> PuzzleBoard:
        board = codes.read_code(text)
        if not isinstance(board, PuzzleBoard):
            raise ProblemError(ReadingProblem.BAD_CODE)
        return board
