"""How a game's boards and moves are written down."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

_Board = TypeVar("_Board")


class Notation(ABC, Generic[_Board]):
    @abstractmethod
    def write_code(self, board: _Board) -> str: ...

    @abstractmethod
    def read_code(self, text: str) -> _Board:
        """Raises ProblemError, also for another game's code."""
