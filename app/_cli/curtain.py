"""`triptych-cli curtain`: the remote control of a running curtain."""

from __future__ import annotations

import argparse
import json
import re

from triptych.app._cli.boards import Subparsers
from triptych.app._cli.failure import BAD_USAGE, CANNOT_BE_MET, Failure

_COMMANDS = {
    "status": "print the height and transparency, in percent, as JSON",
    "height": "set the height of the shade, or of the reading band",
    "transparency": "set the transparency: 0 is opaque, 100 invisible",
    "step": "move the edge down by so many steps, or up if negative",
    "toggle": "lift the curtain, or put it back",
    "blackout": "black out the screen, or end the blackout",
    "quit": "close the curtain",
}
_PERCENT = "40 sets it, +5 and -5 change it; the result is clamped to its range"
_AMOUNTS = {
    "height": ("PERCENT", _PERCENT),
    "transparency": ("PERCENT", _PERCENT),
    "step": ("N", "1 or -1, usually"),
}


def register(commands: Subparsers) -> None:
    parser = commands.add_parser(
        "curtain",
        help="control the running curtain",
        description="Control this user's curtain on this display. `triptych curtain` starts one.",
    )
    parser.set_defaults(run=_run, amount="")
    verbs = parser.add_subparsers(dest="verb", required=True, metavar="COMMAND")
    for verb, purpose in _COMMANDS.items():
        command = verbs.add_parser(verb, help=purpose, description=purpose)
        if verb in _AMOUNTS:
            metavar, meaning = _AMOUNTS[verb]
            command.add_argument("amount", metavar=metavar, help=meaning)
            # Or argparse would take -5% for an option.
            command._negative_number_matcher = re.compile(r"-\d")


def _run(args: argparse.Namespace) -> int:
    from triptych.core._curtain.commands import Command

    line = " ".join([args.verb, *args.amount.split()])
    try:
        Command.parse(line)
    except ValueError as error:
        raise Failure(f"{error}, not {args.amount!r}", BAD_USAGE) from None
    try:
        from triptych.app._curtain.remote_client import RemoteError, send
    except ImportError as error:
        raise Failure(
            f"{error}; `triptych-cli doctor` says how to mend it", CANNOT_BE_MET
        ) from None
    try:
        status = send(line)
    except RemoteError as error:
        raise Failure(str(error), CANNOT_BE_MET) from None
    if args.verb == "status":
        print(json.dumps(status))
    return 0
