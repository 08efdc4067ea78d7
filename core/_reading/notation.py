"""How a game's boards and moves are written down. Only the two methods for codes are required."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from triptych.core._problems import ProblemError
from triptych.core._reading.problems import ReadingProblem

if TYPE_CHECKING:
    from triptych.core._game.kind import Board, DealRequest
    from triptych.core._reading.reading import Reading

_Board = TypeVar("_Board", bound="Board")

WrittenMove = tuple[int, ...] | str  # its numbers, or one of the game's `move_words`


class IllegalMove(Exception):
    """`str()` says why, for the command line."""


class Notation(ABC, Generic[_Board]):
    rule_names: Sequence[str] = ()
    numbers_in_move = 1
    move_form = "a move's number"  # completes "... is not"

    @abstractmethod
    def write_code(self, board: _Board) -> str: ...

    @abstractmethod
    def read_code(self, text: str) -> _Board:
        """Raises ProblemError: BAD_CODE for another game's code."""

    def read_grid(self, text: str, rules: str | None) -> Reading[_Board]:
        """`rules` is one of `rule_names`, or None for the default."""
        raise ProblemError(ReadingProblem.NO_BOARD)

    def write_rows(self, board: _Board) -> list[list[int]]:
        return board.rows()

    def rules_of(self, board: _Board) -> str | None:
        return None

    def with_gap_first(self) -> Notation[_Board] | None:
        """The notation for the goal 0 1 2 ..., in a game that has a gap."""
        return None

    def check_request(self, request: DealRequest) -> None:
        """Raises ProblemError if the game cannot deal this."""

    def move_words(self, word: str) -> Sequence[str]:
        """The moves that a word spells, if it spells any."""
        return ()

    def read_move(self, board: _Board, written: WrittenMove) -> int:
        """Raises IllegalMove if the board has no such place."""
        return int(written[0])

    def write_move(self, board: _Board, move: int) -> tuple[int, ...]:
        return (move,)

    def why_illegal(self, board: _Board, move: int) -> str:
        return "the rules do not allow it"

    def write_stage(self, board: _Board, stage: Any) -> tuple[str, list[int]]:
        """The aim of a stage of the game's lesson, and the pieces that it brings home."""
        return str(stage), []
