"""Builds both Windows downloads, on Windows or under Wine, and tries them."""

import os
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path, PureWindowsPath

from scripts.packaging.freezing import freeze, own_python
from scripts.packaging.project import DIST, FOLDER, HERE, VERSION, WORK, run, say
from scripts.packaging.windows.wine import wine_python


def build_and_try() -> list[Path]:
    work = WORK / "windows"
    makensis = _find_makensis()
    with nullcontext(own_python(work)) if sys.platform == "win32" else wine_python(work) as python:
        frozen = freeze(python, work)
        say("Packing the zip")
        name = DIST / f"{FOLDER}-windows-x64"
        archive = Path(shutil.make_archive(str(name), "zip", frozen.parent, FOLDER))
        say("Packing the installer")
        installer = Path(f"{name}-setup.exe")
        _list_removals(frozen, frozen.parent / "removals.nsh")
        names = (f"-DVERSION={VERSION}", f"-DFOLDER={FOLDER}", f"-DINSTALLER={installer}")
        script = HERE / "windows" / "installer.nsi"
        run(
            makensis,
            "-V2",
            "-WX",
            "-NOCD",
            "-INPUTCHARSET",
            "UTF8",
            *names,
            script,
            cwd=frozen.parent,
        )
        say("Trying both")
        python("-X", "utf8", "-m", "scripts.packaging.windows.trial", archive, installer)
    return [archive, installer]


def _find_makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    if found := shutil.which("makensis"):
        return found
    if not usual.exists():
        if input("NSIS is missing. Install it with winget? [y/N] ").lower() != "y":
            sys.exit("Install it yourself, and run this again.")
        run("winget", "install", "--exact", "--id", "NSIS.NSIS")
    return str(usual)


def _list_removals(frozen: Path, script: Path) -> None:
    """The uninstaller names each file, and so leaves whatever the user has put beside them."""
    lines = []
    for path in sorted(frozen.rglob("*"), reverse=True):
        name = PureWindowsPath(path.relative_to(frozen))
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    script.write_text("".join(lines), encoding="utf-8")
