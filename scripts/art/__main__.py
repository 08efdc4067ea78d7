"""Render the art into resources/."""

import argparse
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtGui import QImage

from . import backgrounds, icon, pictures, stones
from .encoding import encode

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
# Each kind's folder, its files, and the most bytes that one may take.
KINDS: dict[str, tuple[str, Mapping[str, Callable[[], QImage]], int]] = {
    "stones": ("images/stones", stones.FILES, 150_000),
    "backgrounds": ("images/backgrounds", backgrounds.FILES, 250_000),
    "pictures": ("images/pictures", pictures.FILES, 350_000),
    "icon": ("icons", icon.FILES, 50_000),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.art", description=__doc__)
    parser.add_argument("kind", nargs="?", choices=KINDS, help="all kinds if left out")
    parser.add_argument("names", nargs="*", help="only the files whose names start so")
    parser.add_argument("--into", type=Path, default=RESOURCES, help="another resources folder")
    arguments = parser.parse_args()
    for kind in [arguments.kind] if arguments.kind else KINDS:
        folder, files, limit = KINDS[kind]
        names = [name for name in files if name.startswith(tuple(arguments.names) or "")]
        if not names:
            parser.error(f"choose from {', '.join(files)}")
        for name in names:
            path = arguments.into / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            size = path.write_bytes(encode(files[name](), path.suffix[1:], limit))
            print(f"{folder}/{name}: {size // 1000} KB")


if __name__ == "__main__":
    main()
