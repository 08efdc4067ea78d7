"""`triptych-cli launcher`: Triptych's entry in a Linux desktop's menu."""

import argparse
import os
import re
import shutil
import sys
from pathlib import Path

from triptych.app._cli.boards import Subparsers
from triptych.app._cli.failure import CANNOT_BE_MET, Failure
from triptych.resources._files import resource_path

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Triptych
Comment=A sliding puzzle, a desktop curtain and a game of stones
Comment[pl]=Układanka, kurtyna na pulpit i gra w kamyki
Exec={command}
Icon=triptych
Terminal=false
Categories=Game;LogicGame;
StartupWMClass=triptych
Actions=curtain;

[Desktop Action curtain]
Name=Start curtain
Name[pl]=Uruchom kurtynę
Exec={command} curtain
"""


def register(commands: Subparsers) -> None:
    parser = commands.add_parser(
        "launcher",
        help="add Triptych to the desktop's menu, or remove it (Linux)",
        description="Add this installation of Triptych to your desktop's menu, or remove it.",
    )
    parser.add_argument("action", choices=["add", "remove"])
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if sys.platform != "linux":
        raise Failure("launchers can be added on Linux only", CANNOT_BE_MET)
    share = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    entry = share / "applications" / "triptych.desktop"
    icons = {
        share / "icons/hicolor/scalable/apps/triptych.svg": "triptych.svg",
        share / "icons/hicolor/256x256/apps/triptych.png": "triptych.png",
    }
    if args.action == "remove":
        for path in (entry, *icons):
            path.unlink(missing_ok=True)
        print(f"Removed {entry}")
        return 0
    for path in (entry, *icons):
        path.parent.mkdir(parents=True, exist_ok=True)
    for path, name in icons.items():
        shutil.copyfile(resource_path("icons", name), path)
    command = f"{_quoted(sys.executable)} -P -m triptych.app"
    entry.write_text(_ENTRY.format(command=command), encoding="utf-8")
    print(f"Added {entry}")
    return 0


def _quoted(argument: str) -> str:
    """As the Desktop Entry Specification wants: escaped once for Exec, and once as a string."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'
