"""What the `triptych` command was asked to do. Read before Qt loads."""

from dataclasses import dataclass
from pathlib import Path

from triptych.resources._files import resource_path


@dataclass(frozen=True)
class Arguments:
    start: str | None = None  # "puzzle", "stones" or "curtain"
    source: str | None = None
    language: str | None = None
    data_dir: Path | None = None
    preset: str | None = None  # of the curtain


def languages() -> list[str]:
    """The codes of the languages that have a translation."""
    files = resource_path("translations").glob("triptych_*.qm")
    return sorted(path.stem.removeprefix("triptych_") for path in files)
