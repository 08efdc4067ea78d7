"""The code of a board of any game. Every form that was ever written must stay readable."""

from collections.abc import Iterable
from typing import Any

from triptych.core._kinds import KINDS, kind_of
from triptych.core._problems import ProblemError
from triptych.core._reading.notation import Notation
from triptych.core._reading.problems import ReadingProblem


def write_code(board: Any) -> str:
    return kind_of(board).notation.write_code(board)


def read_code(text: str, notations: Iterable[Notation[Any]] = ()) -> Any:
    """The board of the first notation that knows the code's form; by default, of any game."""
    for notation in notations or (kind.notation for kind in KINDS.values()):
        try:
            return notation.read_code(text)
        except ProblemError as error:
            if error.problem is not ReadingProblem.BAD_CODE:
                raise
    raise ProblemError(ReadingProblem.BAD_CODE)
