"""Game codes: one line for a board. Every form that was ever written must stay readable."""

import re

from triptych.core._games import Board
from triptych.core._problems import ProblemError, excerpt
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._randomness import SEED_LIMIT
from triptych.core._reading import checks
from triptych.core._reading.problems import ReadingProblem
from triptych.core._stones.rules import RULE_SETS

_TATHAM_SCORING = {"tatham1": "s1", "tatham2": "s2"}
_CODE = (
    r"(?P<width>[0-9]{1,20})x(?P<height>[0-9]{1,20})"
    r"(?:c(?P<colours>[0-9]{1,20})"
    r"(?:s(?P<scoring>[12])r?|-(?P<rules>[a-z0-9]+)-(?P<seed>[0-9]{1,30})))?"
    r":(?P<cells>.*)"
)


def write_code(board: Board) -> str:
    size = f"{board.width}x{board.height}"
    cells = [str(cell) for row in board.rows() for cell in row]
    if isinstance(board, PuzzleBoard):
        return f"{size}:{','.join(cells)}"
    if scoring := _TATHAM_SCORING.get(board.rules.name):
        return f"{size}c{board.colours}{scoring}:{','.join(cells)}"
    return f"{size}c{board.colours}-{board.rules.name}-{board.refill}:{''.join(cells)}"


def read_code(text: str) -> Board:
    text = "".join(text.lower().replace("×", "x").replace(";", ",").split()).strip(",.")
    if text.count(":") > 1:
        raise ProblemError(ReadingProblem.MANY_CODES)
    code = re.fullmatch(_CODE, text)
    if not code:
        raise ProblemError(ReadingProblem.BAD_CODE)
    width, height = int(code["width"]), int(code["height"])
    if code["colours"] is None:
        checks.check_puzzle_size(width, height)
        return checks.checked_puzzle(_rows(code["cells"].split(","), width, height))

    colours, seed = int(code["colours"]), int(code["seed"] or 0)
    checks.check_stones_size(width, height, colours)
    name = code["rules"] or f"tatham{code['scoring']}"
    if name not in RULE_SETS:
        raise ProblemError(ReadingProblem.UNKNOWN_RULES, name=excerpt(name))
    if seed >= SEED_LIMIT:
        raise ProblemError(ReadingProblem.BAD_SEED)
    cells = list(code["cells"]) if code["rules"] else code["cells"].split(",")
    return checks.checked_stones(_rows(cells, width, height), colours, RULE_SETS[name], seed)


def _rows(cells: list[str], width: int, height: int) -> checks.NumberedRows:
    if len(cells) != width * height:
        raise ProblemError(ReadingProblem.CODE_LENGTH, found=len(cells), wanted=width * height)
    for index, cell in enumerate(cells):
        if not (cell.isascii() and cell.isdigit() and len(cell) < 10):
            raise ProblemError(ReadingProblem.BAD_CELL, row=index // width + 1, cell=excerpt(cell))
    numbers = list(map(int, cells))
    return [(row + 1, numbers[row * width : (row + 1) * width]) for row in range(height)]
