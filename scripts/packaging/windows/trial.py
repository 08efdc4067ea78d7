"""python -m scripts.packaging.windows.trial ZIP INSTALLER, on Windows or under Wine."""

import ctypes
import shutil
import subprocess
import sys
import winreg
from contextlib import suppress
from ctypes import wintypes
from pathlib import Path
from tempfile import TemporaryDirectory

import pefile

from scripts.packaging.project import VERSION
from scripts.packaging.trial import AWKWARD_NAME, Programs, check, check_soon, try_programs

_WINDOWS = r"Software\Microsoft\Windows\CurrentVersion"
_WM_KEYDOWN, _WM_KEYUP, _H_SCAN_CODE = 0x100, 0x101, 0x23
_START_MENU = 2
_NO_CONSOLE = 2  # a program's subsystem

_user32 = ctypes.windll.user32


def _window_of(process: int) -> int:
    window, owner = 0, wintypes.DWORD()
    while window := _user32.FindWindowExW(0, window, None, "Triptych"):
        _user32.GetWindowThreadProcessId(window, ctypes.byref(owner))
        if owner.value == process and _user32.IsWindowVisible(window):
            break
    return int(window)


def _press_h(process: int) -> None:
    if window := _window_of(process):
        _user32.SetForegroundWindow(window)
        for message in (_WM_KEYDOWN, _WM_KEYUP):
            _user32.PostMessageW(window, message, ord("H"), _H_SCAN_CODE << 16 | 1)


def _listed_version() -> object:
    place = rf"{_WINDOWS}\Uninstall\Triptych"
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, place) as key:
        return winreg.QueryValueEx(key, "DisplayVersion")[0]
    return None


def _shortcuts() -> list[Path]:
    folder = ctypes.create_unicode_buffer(wintypes.MAX_PATH)
    ctypes.windll.shell32.SHGetFolderPathW(0, _START_MENU, 0, 0, folder)
    return list(Path(folder.value).glob("*Triptych*.lnk"))


def _try_zip(archive: str, home: Path) -> None:
    shutil.unpack_archive(archive, home)
    (folder,) = home.iterdir()
    with pefile.PE(folder / "triptych.exe", fast_load=True) as program:
        check(program.OPTIONAL_HEADER.Subsystem == _NO_CONSOLE, "it opens no console")
    (folder / "data").mkdir()
    try_programs(Programs(folder, home), folder / "data", _press_h)


def _try_installer(installer: str, home: Path) -> None:
    if _listed_version():
        sys.exit("Triptych is installed here, and trying the installer would remove it.")
    folder = home / "Triptych"
    programs = Programs(folder, home)
    install = f'"{installer}" /S /D={folder}'  # NSIS wants the folder last, without quotes
    subprocess.run(install, check=True)
    try:
        check(_listed_version() == VERSION, "it installs, and Windows lists it")
        check(len(_shortcuts()) == 2, "the Start menu has both entries")
        # So that the trial does not touch the builder's own games.
        (folder / "data").mkdir()
        try_programs(programs, folder / "data", _press_h)
        with programs.running() as window:
            check_soon(lambda: _window_of(window.pid), "a copy is running")
            check(subprocess.run(install).returncode == 0, "it upgrades over that copy")
            check(window.poll() == 0, "which closed by itself")
        check(VERSION in programs.cli("--version"), "the upgraded copy starts")
        games = set(folder.glob("data/**/*"))
    finally:
        subprocess.run([folder / "uninstall.exe", "/S"], check=True)
        check_soon(lambda: not (folder / "uninstall.exe").exists(), "it uninstalls")
    check(not _listed_version() and not _shortcuts(), "the listing and the entries have gone")
    check(set(folder.rglob("*")) == {folder / "data", *games}, "only the user's files are left")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        _try_zip(sys.argv[1], Path(scratch, f"{AWKWARD_NAME} 1"))
        _try_installer(sys.argv[2], Path(scratch, f"{AWKWARD_NAME} 2"))
