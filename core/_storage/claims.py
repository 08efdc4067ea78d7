"""Tells which saves are open in a window.

A claim is an empty file beside the save, which its owner keeps open and locked. The system lets go
of it however the owner ends, so a crash leaves no claim that counts.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

_SUFFIX = ".open"


class Claim:
    def __init__(self, save: Path) -> None:
        """Raises OSError."""
        save.parent.mkdir(parents=True, exist_ok=True)
        self.path = save.with_suffix(f".{os.urandom(4).hex()}{_SUFFIX}")
        self._descriptor = os.open(self.path, os.O_CREAT | os.O_RDWR, 0o666)
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # some network folders have no locks
                fcntl.flock(self._descriptor, fcntl.LOCK_EX)

    def release(self) -> None:
        os.close(self._descriptor)
        with suppress(OSError):
            self.path.unlink()


def claimed_by_others(folder: Path, own: Claim | None) -> set[Path]:
    """The saves in this folder that other windows have open. Clears away dead claims."""
    claims = (path for path in folder.glob(f"*{_SUFFIX}") if own is None or path != own.path)
    return {path.with_suffix("").with_suffix(".json") for path in claims if not _clear(path)}


def _clear(claim: Path) -> bool:
    """False if its owner is alive."""
    try:
        if sys.platform == "win32":
            claim.unlink()  # Windows refuses while the file is open
        else:
            import fcntl

            with claim.open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
                claim.unlink()
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass
    return True
