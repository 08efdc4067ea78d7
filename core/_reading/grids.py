"""Boards as people type them or spreadsheets save them. A row is known by its line's number."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from triptych.core._problems import ProblemError, excerpt
from triptych.core._reading.code_parts import NumberedRows
from triptych.core._reading.problems import ReadingProblem

_MOST_LINES = 200  # titles included
_GAPS = ("", "_", ".", "__", "..")
_NUMBER = re.compile(r"[0-9]{1,9}(?:[.,][0-9]{1,30})?(?:[eE]\+?0?[01])?")
_RUN_OF_CELLS = re.compile(rf"[0-9._]*|{_NUMBER.pattern}")
_OPENING_WORD = re.compile(r"\W*[^\W\d_]{3}")


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: list[str]
    spaced: str | None  # the line itself, where only spaces part its cells

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_rows(text: str) -> tuple[list[Row], int]:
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


def _split(number: int, line: str) -> Row:
    separator = next((mark for mark in ";,\t" if mark in line), None)
    if separator is None:
        return Row(number, line.split(), line.rstrip())
    cells = [word for cell in line.split(separator) for word in cell.split() or [""]]
    return Row(number, cells, None)


def _holds_numbers(row: Row) -> bool:
    return all(map(_RUN_OF_CELLS.fullmatch, row.cells)) and bool("".join(row.cells).strip("._"))


def _is_meant_as_row(row: Row, width: int, compact: bool) -> bool:
    """Tells a first row with a slip in it from a title, which would be dropped in silence."""
    cells = list("".join(row.cells)) if compact else row.filled
    sound = sum(bool(_RUN_OF_CELLS.fullmatch(cell)) for cell in cells)
    if _OPENING_WORD.match(" ".join(row.filled)):
        return 2 * sound > len(cells) and width in (len(cells), sound)
    if len(cells) == width:
        return 2 * sound >= width
    return not compact and 2 * sound > len(cells)


def _is_compact(rows: list[Row]) -> bool:
    """Whether the cells are single digits with nothing between them."""
    return 2 * sum(len(row.filled) == 1 and len(row.filled[0]) > 1 for row in rows) >= len(rows)


def _tidy(rows: list[Row], compact: bool) -> list[Row]:
    if compact:
        texts = [row.spaced or "".join(row.cells) for row in rows]
        # Only a lone space can be a gap; more of them are indentation.
        indent = min(len(text) - len(text.lstrip()) for text in texts)
        longest = max(len(text.strip()) for text in texts)
        texts = [text[indent:] if len(text) - indent <= longest else text.strip() for text in texts]
        return [
            Row(row.number, [letter.strip() for letter in text], None)
            for row, text in zip(rows, texts, strict=True)
        ]
    rows = [row for row in rows if row.filled]
    left = min(row.cells.index(row.filled[0]) for row in rows)
    right = max(len(row.cells) - row.cells[::-1].index(row.filled[-1]) for row in rows)
    return [replace(row, cells=row.cells[left:right]) for row in rows]


def _usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: (widths[width], width))


def numbers(rows: list[Row], width: int) -> NumberedRows:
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
