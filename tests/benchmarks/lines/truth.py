"""Where a page's lines are by the document's own geometry, and how a set of stops fares."""

from collections import Counter, defaultdict
from itertools import combinations
from typing import NamedTuple
from xml.etree import ElementTree

from tests.benchmarks.lines.pages import Picture, Table

_SLACK = 1  # pixels, for rounding and smoothing


class Word(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    baseline: float


class Unit(NamedTuple):
    """A line, a table's row, a picture or a column: what one step should uncover."""

    start: float
    end: float
    part: int  # of the page
    may_be_cut: bool = False  # a picture that has lines beside it

    def is_cut_at(self, stop):
        return not self.may_be_cut and self.start + _SLACK < stop < self.end - _SLACK


def words_in_pdf(x, path, scale):
    """For each page. A PDF gives the font's box; the ink is worked out from the letters."""
    listing = ElementTree.fromstring(x.run("pdftotext", "-bbox", path, "-").stdout)
    pages = listing.iterfind(".//{*}page")
    return [[_inked(word, scale) for word in page if word.text != "•"] for page in pages]


def _inked(word, scale):
    left, top, right, bottom = (
        scale * float(word.get(n)) for n in ("xMin", "yMin", "xMax", "yMax")
    )
    size = (bottom - top) / 1.14
    baseline = top + 0.91 * size
    rise = 0.46 if set(word.text) <= set("acegmnopqrsuvwxyząę") else 0.68
    fall = 0.19 if set(word.text) & set("gjpqyąę()") else 0
    return Word(left, baseline - rise * size, right, baseline + fall * size, baseline)


def rows_of(page, words):
    parts = [page.title, *page.body]
    lines = defaultdict(list)
    for word in words:
        number = _part_of(word, parts)
        part = parts[number]
        if isinstance(part, Table):
            row = (word.baseline - part.box.y) * len(part.rows) // part.box.height
        else:
            row = round(word.baseline)
        lines[number, row].append(word)
    units = [
        Unit(min(word.top for word in line), max(word.bottom for word in line), number)
        for (number, _), line in lines.items()
    ]
    return units + [
        Unit(part.box.y, part.box.bottom, number, any(_level(u, part.box) for u in units))
        for number, part in enumerate(parts)
        if isinstance(part, Picture)
    ]


def columns_of(page, words):
    """Of the body: a title may cross them."""
    parts = [page.title, *page.body]
    columns = defaultdict(list)
    for word in words:
        part = parts[number := _part_of(word, parts)]
        cells = len(part.rows[0]) if isinstance(part, Table) else 1
        if number:
            columns[number, max(0, word.left - part.box.x) * cells // part.box.width].append(word)
    spans = [(min(w.left for w in c), max(w.right for w in c)) for c in columns.values()]
    spans += [(part.box.x, part.box.right) for part in parts if isinstance(part, Picture)]
    return [Unit(start, end, 0) for start, end in spans]


def _level(unit, box):
    return unit.start < box.bottom and box.y < unit.end


def _part_of(word, parts):
    """Text may run over the foot of its box."""
    above = [
        (part.box.y, number)
        for number, part in enumerate(parts)
        if not isinstance(part, Picture)
        and part.box.x <= (word.left + word.right) / 2 < part.box.right
        and part.box.y <= word.baseline
    ]
    return max(above)[1]


def score(units, stops):
    """Counts the stops, those that cut something, those that show nothing new, and skipped lines.

    A line is skipped if it is never shown, or in one step with a line that lies wholly before it.
    """
    tally = Counter(stops=len(stops), lines=len(units))
    hidden = list(units)
    for stop in stops:
        shown = [unit for unit in hidden if _is_readable(unit, stop)]
        hidden = [unit for unit in hidden if unit not in shown]
        tally["cut"] += any(unit.is_cut_at(stop) for unit in units)
        tally["idle"] += not shown
        pairs = combinations(sorted(shown), 2)
        tally["skipped"] += len({b for a, b in pairs if a.part == b.part or a.end <= b.start})
    tally["skipped"] += len(hidden)
    return tally


def _is_readable(unit, stop):
    return stop >= unit.end - min((unit.end - unit.start) / 4, 16)
