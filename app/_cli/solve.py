"""`triptych-cli solve`."""

import argparse
import json
import math
import sys

from triptych.app._cli.boards import SOURCE_HELP, Subparsers, add_reading_options, read_board
from triptych.app._cli.failure import BAD_USAGE, Failure, status_of
from triptych.core._game.search import Budget, Line
from triptych.core._games import Board
from triptych.core._kinds import kind_of
from triptych.core._problems import ProblemError
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._reading.codes import write_code
from triptych.core._reading.moves import move_as_numbers

_BAR_WIDTH = 30


def register(commands: Subparsers) -> None:
    parser = commands.add_parser(
        "solve",
        help="find the shortest solution or the best score",
        description="Search each board for its shortest solution or its best score. Under endless "
        "the search does not see the coming refills, and stops at 200 moves.",
        epilog="Example: triptych-cli solve 3x3:8,3,7,2,4,6,1,0,5 --json",
    )
    parser.add_argument("sources", metavar="SOURCE", nargs="+", help=SOURCE_HELP)
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=float,
        default=2.0,
        help="the CPU time for each board (default 2); a proof ends the search sooner",
    )
    add_reading_options(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if not 0 < args.seconds < math.inf:
        raise Failure("--seconds must be a number above 0", BAD_USAGE)
    # Every source is read first, so that a slip in the last one does not cost a long search.
    boards = [_read(number, source, args) for number, source in enumerate(args.sources, 1)]

    for number, board in enumerate(boards, 1):
        kind_of(board).prepare(board)
        bar = _ProgressBar(f"board {number} of {len(boards)}", args.seconds)
        line = kind_of(board).solve(board, bar.budget)
        seconds = bar.budget.used
        bar.erase()
        print(_as_json(board, line, seconds) if args.json else _as_text(board, line), flush=True)
    return 0


def _read(number: int, source: str, args: argparse.Namespace) -> Board:
    try:
        return read_board(source, args.rules)
    except ProblemError as error:
        which = f"SOURCE {number}: " if len(args.sources) > 1 else ""
        raise Failure(f"{which}{error}", status_of(error)) from None


def _as_json(board: Board, line: Line, seconds: float) -> str:
    return json.dumps(
        {
            "code": write_code(board),
            "moves": [move_as_numbers(move, board) for move in line.moves],
            "length" if isinstance(board, PuzzleBoard) else "score": line.value,
            "proven": line.proven,
            "seconds": round(seconds, 4),
        }
    )


def _as_text(board: Board, line: Line) -> str:
    if isinstance(board, PuzzleBoard):
        result = f"length {line.value}, {'shortest' if line.proven else 'best found'}"
        moves = " ".join(map(str, line.moves))
    else:
        result = f"score {line.value}, {'best possible' if line.proven else 'best found'}"
        moves = ", ".join("{} {}".format(*divmod(move, board.width)) for move in line.moves)
    return f"{write_code(board)}\n{result}\nmoves: {moves}"


class _ProgressBar:
    """Shows how much of its budget is used, if standard error is a terminal."""

    def __init__(self, label: str, seconds: float) -> None:
        self._label = label
        self._visible = sys.stderr.isatty()
        self._shown = ""
        self.budget = Budget(seconds, self._draw)

    def erase(self) -> None:
        if self._shown:
            print("\r", " " * len(self._shown), "\r", sep="", end="", file=sys.stderr, flush=True)

    def _draw(self) -> bool:
        if self._visible:
            filled = int(_BAR_WIDTH * min(1.0, self.budget.used / self.budget.seconds))
            text = f"{self._label} [{'#' * filled:-<{_BAR_WIDTH}}]"
            if text != self._shown:
                self._shown = text
                print("\r", text, sep="", end="", file=sys.stderr, flush=True)
        return False
