"""`triptych-cli replay`."""

import argparse
import json
import sys
from pathlib import Path

from triptych.app._cli.boards import SOURCE_HELP, Subparsers, add_reading_options, read_board
from triptych.app._cli.failure import CANNOT_BE_MET, Failure
from triptych.core._games import Board
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._reading.moves import move_from_numbers, read_moves
from triptych.core._reading.text import read_file, read_stream

_MOVES_MEGABYTES = 16


def register(commands: Subparsers) -> None:
    parser = commands.add_parser(
        "replay",
        help="make a list of moves on a board, and print the result",
        description="Make the moves on the board, and print the position that they lead to.",
        epilog="Example: echo 3 | triptych-cli replay 2x2:1,2,0,3 --moves -",
    )
    parser.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument(
        "--moves",
        metavar="FILE",
        required=True,
        help="one move a line: a tile's number, or a stone's row and column, from 0 at the top "
        "left of the board as it then stands; - reads standard input",
    )
    add_reading_options(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    board = read_board(args.source, args.rules)
    if args.moves == "-":
        text = read_stream(sys.stdin.buffer, _MOVES_MEGABYTES) if sys.stdin else ""
    else:
        text = read_file(Path(args.moves), _MOVES_MEGABYTES)
    moves = list(read_moves(text, board))
    for line, numbers in moves:
        move = move_from_numbers(numbers, board)
        after = None if move is None else board.after(move)
        if after is None:
            reason = _why_illegal(board, numbers, move)
            raise Failure(f"Line {line}: illegal move: {reason}.", CANNOT_BE_MET)
        board = after

    name, value = (
        ("length", len(moves)) if isinstance(board, PuzzleBoard) else ("score", board.score)
    )
    if args.json:
        print(json.dumps({"board": board.rows(), name: value, "finished": board.finished}))
    else:
        digits = len(str(max(map(max, board.rows()))))
        for row in board.rows():
            print(*(str(cell or ".").rjust(digits) for cell in row))
        print(f"{name} {value}, {'finished' if board.finished else 'not finished'}")
    return 0


def _why_illegal(board: Board, numbers: list[int], move: int | None) -> str:
    if isinstance(board, PuzzleBoard):
        if numbers[0] and numbers[0] in board.cells:
            return f"tile {move} is not beside the gap"
        return f"there is no tile {move}"
    place = "row {}, column {}".format(*numbers)
    if move is None:
        return f"{place} is off the board"
    return (
        f"the stone at {place} has no neighbour" if board.colour_at(move) else f"{place} is empty"
    )
