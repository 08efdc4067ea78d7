"""Linux desktops' `.desktop` files."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

_NEEDS_NO_QUOTES = re.compile(r"[\w/.,:=+-]+", re.ASCII)


def exec_line(command: Sequence[str]) -> str:
    """As the Desktop Entry Specification wants: escaped once for Exec, and once as a string."""
    if "%" in command[0] or "=" in command[0]:
        # GLib looks for the program before it has turned %% into %, and the standard forbids =.
        command = ["sh", "-c", 'exec "$0" "$@"', *command]
    return " ".join(map(_quoted, command))


def user_folder(variable: str, default: str) -> Path:
    """One of the XDG base directories."""
    return Path(os.environ.get(variable) or Path.home() / default)


def _quoted(argument: str) -> str:
    if _NEEDS_NO_QUOTES.fullmatch(argument):
        return argument
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%") + '"'
