"""The `triptych` command. It reads its arguments before Qt loads, so --help needs no display."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from triptych.app._cli.failure import CANNOT_BE_MET, OneLineParser, status_of
from triptych.app._cli.version import add_version
from triptych.app._startup.arguments import Arguments, languages
from triptych.core._games import Board
from triptych.core._problems import ProblemError


def main(words: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = Arguments(**vars(parser.parse_args(words)))
    if arguments.data_dir is not None and arguments.data_dir.is_file():
        parser.error(f"--data-dir: {arguments.data_dir} is a file, not a folder")
    if arguments.preset is not None and arguments.start != "curtain":
        parser.error("--preset is for the curtain: triptych curtain --preset NAME")
    if arguments.start == "curtain":
        if arguments.source is not None:
            parser.error("--open is for the games, not for the curtain")
        from triptych.app._curtain.launch import run_curtain

        return run_curtain(arguments)

    try:
        board = _board_to_open(arguments)
    except ProblemError as error:
        parser.exit(status_of(error), f"triptych: {error}\n")

    # Starting makes many objects that last and little garbage. The window ends this pause.
    gc.disable()
    from triptych.app._startup.preflight import problem

    if cause := problem():
        print(f"triptych: {cause}", file=sys.stderr)
        return CANNOT_BE_MET

    from triptych.app._shell.launch import run_window

    return run_window(arguments, board)


def _parser() -> OneLineParser:
    parser = OneLineParser(
        prog="triptych",
        description="A sliding puzzle, a desktop curtain and a game of stones.",
        epilog="For scripts, see triptych-cli --help.",
    )
    parser.add_argument(
        "start",
        nargs="?",
        choices=["puzzle", "stones", "curtain"],
        help="open on this tab; curtain hangs the curtain at once, with no main window",
    )
    parser.add_argument(
        "--open",
        dest="source",
        metavar="SOURCE",
        help="play a game code, or a file that holds a code or a grid "
        "(a grid is a puzzle, unless the tab is stones)",
    )
    parser.add_argument(
        "--preset",
        choices=["classic", "reveal", "cover", "spotlight", "band", "tint"],
        help="with curtain: the preset to hang, with its stored options (default: the last one)",
    )
    parser.add_argument(
        "--lang", dest="language", choices=languages(), help="the language (default: the system's)"
    )
    parser.add_argument(
        "--data-dir",
        metavar="DIR",
        type=lambda text: Path(text).absolute(),
        help="keep all settings, saves and records in DIR",
    )
    add_version(parser)
    return parser


def _board_to_open(arguments: Arguments) -> Board | None:
    if arguments.source is None:
        return None
    from triptych.core._reading.sources import read_source
    from triptych.core._stones.rules import DEFAULT_RULES

    return read_source(arguments.source, DEFAULT_RULES if arguments.start == "stones" else None)
