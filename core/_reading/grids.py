"""Boards as people type them or spreadsheets save them. A row is known by its line's number."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from triptych.core._problems import ProblemError, excerpt
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._reading import checks
from triptych.core._reading.problems import ReadingProblem
from triptych.core._stones.board import MAX_COLOURS, MIN_COLOURS, StonesBoard
from triptych.core._stones.rules import Rules

_MOST_LINES = 200  # titles included
_GAPS = ("", "_", ".", "__", "..")
_NUMBER = re.compile(r"[0-9]{1,9}(?:[.,][0-9]{1,30})?(?:[eE]\+?0?[01])?")
_RUN_OF_CELLS = re.compile(rf"[0-9._]*|{_NUMBER.pattern}")
_OPENING_WORD = re.compile(r"\W*[^\W\d_]{3}")


@dataclass(frozen=True, slots=True)
class _Row:
    number: int
    cells: list[str]
    spaced: str | None  # the line itself, where only spaces part its cells

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_puzzle_grid(text: str) -> PuzzleBoard:
    rows, width = _read_rows(text)
    checks.check_puzzle_size(width, len(rows))
    short = [row for row in rows if len(row.cells) == width - 1]
    has_gap = any(not cell.strip("0._,eE+") for row in rows for cell in row.cells)
    if len(short) == 1 and not has_gap:
        rows = [_with_gap(row, rows) if row is short[0] else row for row in rows]
    return checks.checked_puzzle(_numbers(rows, width))


def read_stones_grid(text: str, rules: Rules) -> StonesBoard:
    rows, width = _read_rows(text)
    checks.check_stones_size(width, len(rows))
    numbers = _numbers(rows, width)
    highest = max(max(cells) for _, cells in numbers)
    return checks.checked_stones(numbers, min(max(highest, MIN_COLOURS), MAX_COLOURS), rules)


def _read_rows(text: str) -> tuple[list[_Row], int]:
    """The grid without its titles and empty margins, and how wide most of its rows are."""
    lines = [entry for entry in enumerate(text.splitlines(), 1) if entry[1].strip(" \t,;")]
    if len(lines) > _MOST_LINES:
        raise ProblemError(ReadingProblem.TOO_MANY_ROWS, found=len(lines))
    rows = [_split(number, line) for number, line in lines]
    first = next((index for index, row in enumerate(rows) if _holds_numbers(row)), None)
    if first is None:
        raise ProblemError(ReadingProblem.NO_BOARD)
    compact = _is_compact(rows[first:])
    width = _usual_width(_tidy(rows[first:], compact))
    while first and _is_meant_as_row(rows[first - 1], width, compact):
        first -= 1
    return _tidy(rows[first:], compact), width


def _split(number: int, line: str) -> _Row:
    separator = next((mark for mark in ";,\t" if mark in line), None)
    if separator is None:
        return _Row(number, line.split(), line.rstrip())
    cells = [word for cell in line.split(separator) for word in cell.split() or [""]]
    return _Row(number, cells, None)


def _holds_numbers(row: _Row) -> bool:
    return all(map(_RUN_OF_CELLS.fullmatch, row.cells)) and bool("".join(row.cells).strip("._"))


def _is_meant_as_row(row: _Row, width: int, compact: bool) -> bool:
    """Tells a first row with a slip in it from a title, which would be dropped in silence."""
    cells = list("".join(row.cells)) if compact else row.filled
    sound = sum(bool(_RUN_OF_CELLS.fullmatch(cell)) for cell in cells)
    if _OPENING_WORD.match(" ".join(row.filled)):
        return 2 * sound > len(cells) and width in (len(cells), sound)
    if len(cells) == width:
        return 2 * sound >= width
    return not compact and 2 * sound > len(cells)


def _is_compact(rows: list[_Row]) -> bool:
    """Whether the cells are single digits with nothing between them."""
    return 2 * sum(len(row.filled) == 1 and len(row.filled[0]) > 1 for row in rows) >= len(rows)


def _tidy(rows: list[_Row], compact: bool) -> list[_Row]:
    if compact:
        texts = [row.spaced or "".join(row.cells) for row in rows]
        # Only a lone space can be a gap; more of them are indentation.
        indent = min(len(text) - len(text.lstrip()) for text in texts)
        longest = max(len(text.strip()) for text in texts)
        texts = [text[indent:] if len(text) - indent <= longest else text.strip() for text in texts]
        return [
            _Row(row.number, [letter.strip() for letter in text], None)
            for row, text in zip(rows, texts, strict=True)
        ]
    rows = [row for row in rows if row.filled]
    left = min(row.cells.index(row.filled[0]) for row in rows)
    right = max(len(row.cells) - row.cells[::-1].index(row.filled[-1]) for row in rows)
    return [replace(row, cells=row.cells[left:right]) for row in rows]


def _usual_width(rows: list[_Row]) -> int:
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: (widths[width], width))


def _with_gap(row: _Row, rows: list[_Row]) -> _Row:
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


def _gap_by_spacing(row: _Row, others: list[str]) -> int:
    """The place, from 1, of the one unusually wide space; or the end, if there is none."""
    indent = min(len(text) - len(text.lstrip()) for text in others)
    spaces = [len(run) for run in re.findall(r"( *)\S+", row.spaced or "")]
    wide = [place for place, run in enumerate(spaces, 1) if run > (indent if place == 1 else 1)]
    if len(wide) > 1:
        raise ProblemError(ReadingProblem.UNCLEAR_GAP, row=row.number)
    return wide[0] if wide else len(spaces) + 1


def _numbers(rows: list[_Row], width: int) -> checks.NumberedRows:
    numbered = []
    for row in rows:
        cells = [_number(cell, row.number) for cell in row.cells]
        if len(cells) != width:
            raise ProblemError(
                ReadingProblem.ROW_LENGTH, row=row.number, found=len(cells), wanted=width
            )
        numbered.append((row.number, cells))
    return numbered


def _number(cell: str, row: int) -> int:
    if cell in _GAPS:
        return 0
    if _NUMBER.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return int(number)
    raise ProblemError(ReadingProblem.BAD_CELL, row=row, cell=excerpt(cell))
