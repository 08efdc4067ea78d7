"""How the program starts itself again."""

import sys
from typing import Literal

_MODULES = {"window": "triptych.app", "coach": "triptych.core._coach"}


def own_command(part: Literal["window", "coach"]) -> list[str]:
    """The program and its first arguments. "window" takes the arguments of `triptych`."""
    return [sys.executable, "-P", "-m", _MODULES[part]]
