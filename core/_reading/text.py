"""Users' files as text."""

import json
import re
import unicodedata
from pathlib import Path
from typing import BinaryIO

from triptych.core._problems import ProblemError
from triptych.core._reading.problems import ReadingProblem

MEGABYTE = 1 << 20


def read_file(path: Path, megabytes: int = 1) -> str:
    try:
        with path.open("rb") as file:
            return read_stream(file, megabytes)
    except OSError as error:
        name = " ".join(str(path).splitlines())
        raise ProblemError(ReadingProblem.CANNOT_READ, name=name, reason=error.strerror) from None


def read_stream(stream: BinaryIO, megabytes: int = 1) -> str:
    data = stream.read(megabytes * MEGABYTE + 1)
    if len(data) > megabytes * MEGABYTE:
        raise ProblemError(ReadingProblem.TOO_LONG, megabytes=megabytes)
    # Only digits matter, so a title in some other code page may safely come out garbled.
    return data.decode(json.detect_encoding(data), errors="replace")


def plain(text: str) -> str:
    """Without quotes and invisible marks, and with ordinary spaces and digits."""
    return re.sub("[\"'`‘’“”„\ufeff\u200b\x1a]", "", unicodedata.normalize("NFKC", text))
