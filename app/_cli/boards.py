"""The arguments that the commands about boards share."""

import argparse
from typing import TypeAlias

from triptych.core._games import Board
from triptych.core._problems import ProblemError
from triptych.core._reading.problems import ReadingProblem
from triptych.core._reading.sources import read_source
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.rules import RULE_SETS

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

SOURCE_HELP = "a game code, or a file that holds a code or a grid of numbers"


def add_rules(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--rules",
        metavar="NAME",
        type=str.lower,
        choices=RULE_SETS,
        help=f"{purpose}: {', '.join(RULE_SETS)}",
    )


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    add_rules(parser, "read a grid as stones, not as a puzzle, under these rules")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each board")


def read_board(source: str, rules: str | None) -> Board:
    board = read_source(source, RULE_SETS[rules] if rules else None)
    found = board.rules.name if isinstance(board, StonesBoard) else "a puzzle"
    if rules and rules != found:
        raise ProblemError(ReadingProblem.OTHER_RULES, found=found, wanted=rules)
    return board
