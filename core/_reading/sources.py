"""A board from whatever the user gives: a code, or a text or a file with a code or a grid."""

import os
import re
from pathlib import Path
from typing import Any

from triptych.core._game.kind import AnyKind, Board, GameKind
from triptych.core._kinds import KINDS, kind_of
from triptych.core._problems import ProblemError
from triptych.core._reading.codes import CODE_HEAD, code_among_words, read_code
from triptych.core._reading.notation import Notation
from triptych.core._reading.problems import ReadingProblem, UnplayableError
from triptych.core._reading.reading import Reading
from triptych.core._reading.text import MEGABYTE, plain, read_file

_QUOTE_MARKS = re.compile(r"(?m)^[ \t]*+(?>(?:> ?)+)")  # of mail and chat programs
# Numbers, or rows of capitals: what nobody would mean as a file's name.
_BOARD_IN_A_LINE = r"(?![.]*/)(?=(?:\D*+\d){4})[\W\d_]++|[A-Z.]{2,20}(?>(?:/[A-Z.]{2,20})+)"


def open_text(text: str, like: Board | AnyKind) -> Reading[Any]:
    """A code may be any game's. A grid takes its game, and its rules, from `like`."""
    return _reader_like(like).read_text(text)


def open_source(source: str, like: Board | AnyKind) -> Reading[Any]:
    """As `open_text`, for a file's name or a board in one line."""
    return _reader_like(like).read_source(source)


class BoardReader:
    """Reads grids in one notation, and codes in that one or any other game's."""

    def __init__(self, notation: Notation[Any], rules: str | None) -> None:
        self._notation = notation
        self._notations = [notation, *(kind.notation for kind in KINDS.values())]
        self._rules = rules

    def read_source(self, source: str) -> Reading[Any]:
        # Unlike Path.exists, this takes a board that is too long for a file's name.
        if not os.path.exists(source):  # noqa: PTH110
            text = plain(source)
            if CODE_HEAD.match(text):
                return Reading(read_code(text, self._notations))
            if re.fullmatch(_BOARD_IN_A_LINE, text):
                return self.read_text(text)
        return self.read_text(read_file(Path(source)))

    def read_text(self, text: str) -> Reading[Any]:
        if len(text) > MEGABYTE:
            raise ProblemError(ReadingProblem.TOO_LONG, megabytes=1)
        text = _QUOTE_MARKS.sub("", "\n".join(plain(text).splitlines()))
        head = CODE_HEAD.search(text)
        try:
            return Reading(read_code(text[head.start() if head else 0 :], self._notations))
        except UnplayableError:
            raise
        except ProblemError:
            if board := code_among_words(text, self._notations):
                return Reading(board)
            # With no cells on its line, it may just as well be a title: "4x4: hard".
            if head and re.match(r"[ \t]*+[0-9](?!.*[^\W\d_]{3})", text[head.end() :]):
                raise
        return self._notation.read_grid(text, self._rules)


def _reader_like(like: Board | AnyKind) -> BoardReader:
    if isinstance(like, GameKind):
        return BoardReader(like.notation, None)
    notation = kind_of(like).notation
    return BoardReader(notation, notation.rules_of(like))
