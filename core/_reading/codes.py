"""The code of a board of any game. Every form that was ever written must stay readable."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from triptych.core._kinds import KINDS, kind_of
from triptych.core._problems import ProblemError
from triptych.core._reading.notation import Notation
from triptych.core._reading.problems import ReadingProblem

# Spaces and line breaks may stand anywhere in a code. One with a single side for its size is
# told from a time or a numbered row by its options, or by its commas and its lone colon.
CODE_HEAD = re.compile(
    r"^[ \t,;]*+(?:[0-9][0-9\s]{0,20}[x×]\s*+[0-9][-a-z0-9\s]{0,80}[:#]"
    r"|[0-9]{1,2} ?(?:[cs][0-9]{1,2} ?){1,2}r? ?:"
    r"|[0-9]{1,2} ?:(?=(?: *+[0-9]++ *+,){3}[^:]*+\Z))",
    re.IGNORECASE | re.MULTILINE,
)
_CODE_AMONG_WORDS = re.compile(
    r"(?<![a-z0-9:])([0-9]{1,2}(?:[x×][0-9][-a-z0-9]{0,80}|c[0-9][s0-9r]{0,4}|(?=:[0-9]+,)):)"
    r"(?=(?: ?[0-9]{1,2},){3}|[0-9]{4})",
    re.IGNORECASE,
)


def write_code(board: Any) -> str:
    return kind_of(board).notation.write_code(board)


def read_code(text: str, notations: Sequence[Notation[Any]] = ()) -> Any:
    """The board of the first notation that knows the code's form; by default, of any game."""
    for notation in notations or (kind.notation for kind in KINDS.values()):
        try:
            return notation.read_code(text)
        except ProblemError as error:
            if error.problem is not ReadingProblem.BAD_CODE:
                raise
    raise ProblemError(ReadingProblem.BAD_CODE)


def code_among_words(text: str, notations: Sequence[Notation[Any]]) -> Any:
    """The board whose code stands in a message, with any text around it; None if none does."""
    codes: dict[str, list[str]] = {}
    for head in islice(_CODE_AMONG_WORDS.finditer(text), 20):
        cells = re.split(r"[^0-9,\s]", text[head.end() : head.end() + 2000])[0].split()
        codes[head[0] + cells[0].rstrip(",")] = [head[0], *cells]
    if len(codes) > 1:
        raise ProblemError(ReadingProblem.MANY_CODES)
    for words in codes.values():
        # The code may be wrapped over lines, and the words after it may start with a number.
        for end in range(2, len(words)):
            with suppress(ProblemError):
                return read_code("".join(words[:end]), notations)
        return read_code("".join(words), notations)
    return None
