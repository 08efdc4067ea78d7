"""What the `triptych` command was asked to do. Read before Qt loads."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    start: str | None = None  # "puzzle", "stones" or "curtain"
    source: str | None = None
    language: str | None = None
    data_dir: Path | None = None
