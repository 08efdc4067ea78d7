"""A board from whatever the user gives: a code, or a text or a file with a code or a grid."""

import os
import re
from pathlib import Path
from typing import Any

from triptych.core._game.kind import AnyKind, Board, GameKind
from triptych.core._kinds import KINDS, kind_of
from triptych.core._problems import ProblemError
from triptych.core._reading.codes import read_code
from triptych.core._reading.notation import Notation
from triptych.core._reading.problems import ReadingProblem, UnplayableError
from triptych.core._reading.reading import Reading
from triptych.core._reading.text import MEGABYTE, plain, read_file

# Spaces and line breaks may stand anywhere in a code. One with a single side for its size is
# told from a time or a numbered row by its options, or by its commas and its lone colon.
_CODE_HEAD = re.compile(
    r"^[ \t,;]*+(?:[0-9][0-9\s]{0,20}[x×]\s*+[0-9][-a-z0-9\s]{0,80}[:#]"
    r"|[0-9]{1,2} ?(?:[cs][0-9]{1,2} ?){1,2}r? ?:"
    r"|[0-9]{1,2} ?:(?=(?:\s*+[0-9]++\s*+,){3}[^:]*+\Z))",
    re.IGNORECASE | re.MULTILINE,
)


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
        self._rules = rules

    def read_source(self, source: str) -> Reading[Any]:
        # Unlike Path.exists, this takes a board that is too long for a file's name.
        if not os.path.exists(source):  # noqa: PTH110
            text = plain(source)
            if _CODE_HEAD.match(text):
                return Reading(self._read_code(text))
            if re.fullmatch(r"[\W\d_]*", text) and len(re.findall(r"\d", text)) > 2:
                return self.read_text(text)
        return self.read_text(read_file(Path(source)))

    def read_text(self, text: str) -> Reading[Any]:
        if len(text) > MEGABYTE:
            raise ProblemError(ReadingProblem.TOO_LONG, megabytes=1)
        text = "\n".join(plain(text).splitlines())
        head = _CODE_HEAD.search(text)
        try:
            return Reading(self._read_code(text[head.start() if head else 0 :]))
        except ProblemError as error:
            # With no cells on its line, it may just as well be a title: "4x4: hard".
            has_cells = head and re.match(r"[ \t]*[0-9]", text[head.end() :])
            if has_cells or isinstance(error, UnplayableError):
                raise
        return self._notation.read_grid(text, self._rules)

    def _read_code(self, text: str) -> Any:
        return read_code(text, [self._notation, *(kind.notation for kind in KINDS.values())])


def _reader_like(like: Board | AnyKind) -> BoardReader:
    if isinstance(like, GameKind):
        return BoardReader(like.notation, None)
    notation = kind_of(like).notation
    return BoardReader(notation, notation.rules_of(like))


def read_text(text: str, grid_rules: Any = None) -> Any:
    """Outgoing: `open_text` takes its place."""
    kind = KINDS["stones" if grid_rules else "puzzle"]
    return BoardReader(kind.notation, grid_rules and grid_rules.name).read_text(text).board


def read_source(source: str, grid_rules: Any = None) -> Any:
    """Outgoing: `open_source` takes its place."""
    kind = KINDS["stones" if grid_rules else "puzzle"]
    return BoardReader(kind.notation, grid_rules and grid_rules.name).read_source(source).board
