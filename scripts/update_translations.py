"""Gathers the interface's texts into the .ts files, and compiles them.

python -m scripts.update_translations [CODE ...]   # a code adds that language
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
TRANSLATIONS = ROOT / "resources" / "translations"


def _qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True, cwd=ROOT)


def gather(catalogue: Path) -> None:
    # English is the source, so its file holds only the plural forms.
    only = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
    options = ["-extensions", "py", "-no-obsolete", "-locations", "none", *only]
    _qt_tool("lupdate", *options, "app", "core", "-ts", catalogue)


def main() -> None:
    added = {TRANSLATIONS / f"triptych_{code}.ts" for code in sys.argv[1:]}
    for catalogue in sorted(added | set(TRANSLATIONS.glob("*.ts"))):
        gather(catalogue)
        _qt_tool("lrelease", "-nounfinished", catalogue)


if __name__ == "__main__":
    main()
