"""Tries a download's two programs as a user without Python would. Runs on the target system."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.packaging.project import VERSION

AWKWARD_NAME = "Zażółć gęślą jaźń"
_PUZZLE = "4x4:5,1,3,4,2,0,7,8,9,6,10,12,13,14,11,15"
_PATIENCE = 120


def check(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"   ok: {what}", flush=True)


def check_soon(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.3)
    check(holds, what)


class Programs:
    """Those in `folder`, for a user whose home is `home`."""

    def __init__(self, folder: Path, home: Path) -> None:
        self.folder = folder
        self.complaint = ""  # of the last command
        foreign = ("PYTHON", "QT_", "XDG_", "WAYLAND_", "LD_", "DBUS_", "WINEPATH")
        self._environment = {
            name: value for name, value in os.environ.items() if not name.startswith(foreign)
        } | {"HOME": str(home), "PATH": str(home / "nothing")}

    def cli(self, *arguments: str) -> str:
        """What it prints. If it fails, nothing."""
        command = [self.folder / "triptych-cli", *arguments]
        result = subprocess.run(
            command, env=self._environment, input=b"", capture_output=True, timeout=_PATIENCE
        )
        self.complaint = result.stderr.decode().strip()
        return "" if result.returncode else result.stdout.decode()

    @contextmanager
    def running(self, *arguments: str | Path) -> Iterator["subprocess.Popen[bytes]"]:
        command = [self.folder / "triptych", *arguments]
        with subprocess.Popen(command, env=self._environment, stdin=subprocess.PIPE) as process:
            try:
                yield process
            finally:
                process.kill()


def try_programs(programs: Programs, data: Path, press_h: Callable[[int], None]) -> None:
    """They must keep their games in `data`. `press_h` types into the window of a process."""
    check(programs.cli("--version").split() == ["triptych-cli", VERSION], f"it is {VERSION}")
    solved = programs.cli("solve", _PUZZLE, "--json")
    check(solved and json.loads(solved)["length"] == 8, f"a puzzle is solved {programs.complaint}")
    stones = programs.cli("deal", "stones", "--rules", "samegame", "--size", "15x15").strip()
    solved = programs.cli("solve", stones, "--seconds", "0.3", "--json")
    check(solved and json.loads(solved)["moves"], f"stones are solved {programs.complaint}")

    with programs.running("--open", _PUZZLE) as window:

        def hint_is_given() -> bool:
            press_h(window.pid)
            time.sleep(2)
            return any(game["assisted"] for game in saved_games(data))

        check_soon(hint_is_given, "the coach gives a hint, and the game is saved")

    with programs.running("--speaker-process") as speaker:
        assert speaker.stdin
        os.write(speaker.stdin.fileno(), b"cleared\n")
        time.sleep(5)
        speaker.communicate(timeout=_PATIENCE)
        check(speaker.returncode == 0, "a sound is loaded, and played if there is a device")

    with programs.running("curtain", "--preset", "band") as curtain:
        check_soon(lambda: programs.cli("curtain", "status"), "a curtain hangs")
        programs.cli("curtain", "transparency", "35")
        check(json.loads(programs.cli("curtain", "status"))["transparency"] == 35, "it is steered")
        programs.cli("curtain", "quit")
        check(curtain.wait(_PATIENCE) == 0, "it closes")
    check(not (data / "errors.log").exists(), "no error was logged")


def saved_games(data: Path) -> list[dict[str, object]]:
    return [json.loads(path.read_bytes()) for path in data.glob("saves/puzzle/*.json")]
