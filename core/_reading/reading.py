"""What comes of reading a user's text."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from triptych.core._problems import ProblemError

_Board = TypeVar("_Board", covariant=True)


@dataclass(frozen=True)
class Reading(Generic[_Board]):
    board: _Board
    warnings: tuple[ProblemError, ...] = ()  # never raised; each names another way to read it
