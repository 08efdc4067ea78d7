"""Boards whose colours are letters, or coloured squares from a chat."""

import re
from collections import Counter

from triptych.core._problems import ProblemError
from triptych.core._reading.lines import Line
from triptych.core._reading.problems import ReadingProblem
from triptych.core._stones.board import MAX_COLOURS
from triptych.core._stones.notation.problems import StonesProblem

_SIGN = re.compile(r"[^\W\d_]|[⚪⚫⬛⬜\U0001f300-\U0001faff]")
_NO_VALUE = re.compile(r"\b(?:none|null|nil|nan)\b", re.IGNORECASE)
_INITIALS = "RBGYVWTPO"  # of the stones' own colours, in their order


def letters_as_digits(lines: list[Line]) -> list[Line]:
    """The lines unchanged, unless they are a board of letters."""
    shaped = {line: signs for line in lines if (signs := _signs_of_row(line.text))}
    one_case = [line for line, signs in shaped.items() if signs in (signs.upper(), signs.lower())]
    lengths: Counter[int] = Counter()
    for line in one_case:
        lengths[len(line.text.strip())] += len(shaped[line])
    usual = max(lengths, key=lengths.__getitem__, default=0)
    sure = "".join(shaped[line] for line in one_case if len(line.text.strip()) == usual).upper()
    # A row with a slip in it still shares most of its letters with the others. A title does not.
    rows = {
        line: signs.upper()
        for line, signs in shaped.items()
        if 2 * sum(sign in sure for sign in signs.upper()) > len(signs)
    }
    written = "".join(rows.values())
    colours = sorted(set(written))
    numbers = [re.findall("[0-9]", text) for _, text in lines if not _SIGN.search(text)]
    has_number_rows = sum(len(digits) > 1 for digits in numbers) > 1
    repeats = len(written) >= max(4, 2 * len(colours))
    if has_number_rows or not repeats or sum(map(len, numbers)) >= len(written):
        return lines
    if len(colours) > MAX_COLOURS:
        raise ProblemError(StonesProblem.COLOUR_COUNT, found=len(colours))
    if set(colours) <= set(_INITIALS):
        colours.sort(key=_INITIALS.index)
    return [_in_digits(line, colours) if line in rows else line for line in lines]


def _signs_of_row(text: str) -> str:
    """None in a line that reads like a sentence or like numbers. A row's own number may lead."""
    text = _NO_VALUE.sub(".", text)
    words = re.findall(r"[^\s,;|&/]+", re.sub(r"^\s*+[0-9]{1,2}[\s,;|]", "", text))
    signs = "".join(_SIGN.findall(text))
    is_row = len(set(map(len, words))) == 1 and len(re.findall("[1-9]", "".join(words))) < 2
    return signs if is_row and signs.upper() == "".join(sign.upper()[0] for sign in signs) else ""


def _in_digits(line: Line, colours: list[str]) -> Line:
    text = _NO_VALUE.sub(".", line.text)
    first = _SIGN.search(text)
    if first and (digit := re.search("[1-9]", text[first.start() :])):
        raise ProblemError(ReadingProblem.BAD_CELL, row=line.number, cell=digit[0])
    return Line(line.number, _SIGN.sub(lambda sign: str(colours.index(sign[0].upper()) + 1), text))
