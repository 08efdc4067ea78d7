"""The `triptych` command."""

import argparse
from pathlib import Path

from triptych.app._options import Options


def main() -> int:
    parser = argparse.ArgumentParser(prog="triptych")
    parser.add_argument("start", nargs="?", choices=["puzzle", "stones", "curtain"])
    parser.add_argument("--lang", dest="language")
    parser.add_argument("--data-dir", type=Path)
    options = Options(**vars(parser.parse_args()))
    from triptych.app._curtain.launch import run_curtain

    return run_curtain(options)
