"""Codes, grids and moves of the stones game as text."""

from triptych.core._problems import ProblemError
from triptych.core._reading import codes
from triptych.core._reading.notation import Notation
from triptych.core._reading.problems import ReadingProblem
from triptych.core._stones.board import StonesBoard


class StonesNotation(Notation[StonesBoard]):
    def write_code(self, board: StonesBoard) -> str:
        return codes.write_code(board)

    def read_code(self, text: str) -> StonesBoard:
        board = codes.read_code(text)
        if not isinstance(board, StonesBoard):
            raise ProblemError(ReadingProblem.BAD_CODE)
        return board
