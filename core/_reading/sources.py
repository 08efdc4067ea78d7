"""A board from whatever the user gives: a code, or a text or a file with a code or a grid."""

import os
import re
from pathlib import Path

from triptych.core._games import Board
from triptych.core._problems import ProblemError
from triptych.core._reading.codes import read_code
from triptych.core._reading.grids import read_puzzle_grid, read_stones_grid
from triptych.core._reading.problems import ReadingProblem
from triptych.core._reading.text import MEGABYTE, plain, read_file
from triptych.core._stones.rules import Rules

# Spaces and line breaks may stand anywhere in a code.
_CODE_HEAD = r"(?im)^[ \t,;]*[0-9][0-9\s]{0,20}[x×]\s*[0-9][-a-z0-9\s]{0,80}[:#]"


def read_text(text: str, grid_rules: Rules | None = None) -> Board:
    """A grid is a board of stones if `grid_rules` are given, and otherwise a puzzle."""
    if len(text) > MEGABYTE:
        raise ProblemError(ReadingProblem.TOO_LONG, megabytes=1)
    text = plain(text)
    if head := re.search(_CODE_HEAD, text):
        try:
            return read_code(text[head.start() :])
        except ProblemError as error:
            # With no cells on its line, it may just as well be a title: "4x4: hard".
            has_cells = re.match(r"[ \t]*[0-9]", text[head.end() :])
            if has_cells or error.problem is ReadingProblem.UNSOLVABLE:
                raise
    return read_stones_grid(text, grid_rules) if grid_rules else read_puzzle_grid(text)


def read_source(source: str, grid_rules: Rules | None = None) -> Board:
    """`source` is a game code or a file's name."""
    # Unlike Path.exists, this takes a code that is too long for a file's name.
    if re.match(_CODE_HEAD, plain(source)) and not os.path.exists(source):  # noqa: PTH110
        return read_code(plain(source))
    return read_text(read_file(Path(source)), grid_rules)
