"""A puzzle from a typed grid, whose gap may be marked or merely left open."""

import re
from dataclasses import replace

from triptych.core._problems import ProblemError
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._puzzle.notation.checks import arrangement, check_size
from triptych.core._puzzle.notation.problems import PuzzleProblem
from triptych.core._reading.grids import Row, numbers, read_rows
from triptych.core._reading.reading import Reading


def read_arrangement(text: str) -> Reading[PuzzleBoard]:
    rows, width = read_rows(text)
    check_size(width, len(rows))
    short = [row for row in rows if len(row.cells) == width - 1]
    has_gap = any(not cell.strip("0._,eE+") for row in rows for cell in row.cells)
    if len(short) == 1 and not has_gap:
        rows = [_with_gap(row, rows) if row is short[0] else row for row in rows]
    return Reading(arrangement(numbers(rows, width)))


def _with_gap(row: Row, rows: list[Row]) -> Row:
    """A row that is one cell short, with the gap where its spacing shows it."""
    place = len(row.cells)
    if row.spaced is not None:
        others = [other.spaced or "" for other in rows if other is not row]
        place = _gap_by_alignment(row.spaced, others) or _gap_by_spacing(row, others)
        place -= 1
    return replace(row, cells=[*row.cells[:place], "", *row.cells[place:]])


def _gap_by_alignment(line: str, others: list[str]) -> int | None:
    """The column, from 1, that this line skips, where all the lines are set in columns."""
    for edge in (re.Match.start, re.Match.end):
        own, *columns = (
            [edge(word) for word in re.finditer(r"\S+", text)] for text in (line, *others)
        )
        if all(edges == columns[0] for edges in columns) and set(own) < set(columns[0]):
            return next(place for place, at in enumerate(columns[0], 1) if at not in own)
    return None


def _gap_by_spacing(row: Row, others: list[str]) -> int:
    """The place, from 1, of the one unusually wide space; or the end, if there is none."""
    indent = min(len(text) - len(text.lstrip()) for text in others)
    spaces = [len(run) for run in re.findall(r"( *)\S+", row.spaced or "")]
    wide = [place for place, run in enumerate(spaces, 1) if run > (indent if place == 1 else 1)]
    if len(wide) > 1:
        raise ProblemError(PuzzleProblem.UNCLEAR_GAP, row=row.number)
    return wide[0] if wide else len(spaces) + 1
