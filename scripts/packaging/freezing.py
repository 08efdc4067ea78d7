"""Turns the project into one folder that needs no Python, with the target system's own Python."""

import shutil
import sys
import venv
from collections.abc import Callable
from functools import partial
from pathlib import Path

from scripts.packaging.project import FOLDER, HERE, PROJECT, ROOT, emptied, run, say

# Runs that Python in the project's root, with these arguments.
Python = Callable[..., None]

_TOOLS = ["pyinstaller>=6.10", "pillow", "setuptools>=77"]
_PIP = ("-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-warn-script-location")


def own_python(work: Path) -> Python:
    """A virtual environment, for building on the target system itself."""
    python = work / "python" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(work / "python", with_pip=True, symlinks=sys.platform != "win32")
    return partial(run, python)


def freeze(python: Python, work: Path) -> Path:
    say("Installing Triptych and the build tools")
    python(*_PIP, "--no-compile", *_TOOLS, *PROJECT["dependencies"])
    # From a copy, since setuptools would add files that linger from an earlier build.
    source = emptied(work / "source")
    for name in ("app", "core", "resources"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    python(*_PIP, "--no-compile", "--no-deps", "--no-build-isolation", "--force-reinstall", source)

    say("Freezing")
    frozen = emptied(work / "frozen")
    places = ("--workpath", emptied(work / "pyinstaller"), "--distpath", frozen)
    python("-m", "PyInstaller", "--log-level", "ERROR", *places, HERE / "triptych.spec")
    return (frozen / "triptych").rename(frozen / FOLDER)
