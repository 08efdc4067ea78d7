"""The `triptych-cli` command."""

import os
import sys
from collections.abc import Sequence

from triptych.app._cli import curtain, deal, doctor, launcher, replay, solve
from triptych.app._cli.failure import CANNOT_BE_MET, Failure, OneLineParser, status_of
from triptych.app._cli.version import add_version
from triptych.core._problems import ProblemError

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    parser = OneLineParser(
        prog="triptych-cli",
        description="Deal, replay and solve Triptych's boards, and steer its curtain.",
        epilog="Exit status: 0 done, 1 the request cannot be met, 2 bad usage or unreadable input.",
    )
    add_version(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (deal, replay, solve, curtain, doctor, launcher):
        command.register(commands)
    args = parser.parse_args(arguments)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except Failure as failure:
        return _fail(failure, failure.status)
    except ProblemError as error:
        return _fail(error, status_of(error))
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python's last flush must not complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return _fail(error, CANNOT_BE_MET)
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _fail(error: Exception, status: int) -> int:
    print(f"triptych-cli: {error}", file=sys.stderr)
    return status
