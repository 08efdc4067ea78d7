"""python -m scripts.packaging.linux.trial ARCHIVE DEB, on an X server with a window manager."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.packaging.project import run
from scripts.packaging.trial import AWKWARD_NAME, Programs, check, try_programs


def _press_h(process: int) -> None:
    window = ("search", "--all", "--onlyvisible", "--pid", str(process), "--name", "Triptych")
    subprocess.run(["xdotool", *window, "windowactivate", "key", "--window", "0", "h"], check=False)


def _try_archive(archive: str, home: Path) -> None:
    home.mkdir()
    run("tar", "-xf", archive, "-C", home)
    (folder,) = home.iterdir()
    check(not any(map(Path.is_symlink, folder.rglob("*"))), "the archive fits a USB stick")
    (folder / "data").mkdir()
    programs = Programs(folder, home)
    try_programs(programs, folder / "data", _press_h)
    check(not list(home.glob(".*/**/triptych")), "nothing is kept outside `data`")
    programs.cli("launcher", "add")
    entry = (home / ".local/share/applications/triptych.desktop").read_text(encoding="utf-8")
    check(f'Exec="{folder}/triptych"\n' in entry, "a menu entry leads to it")


def _try_deb(deb: str, home: Path) -> None:
    """Unpacked, since installing would change the machine."""
    run("dpkg-deb", "--extract", deb, home)
    try_programs(Programs(home / "usr/bin", home), home / ".local/share/triptych", _press_h)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        _try_archive(sys.argv[1], Path(scratch, f"{AWKWARD_NAME} 1"))
        _try_deb(sys.argv[2], Path(scratch, f"{AWKWARD_NAME} 2"))
