"""The manual's examples run, its links lead somewhere, and each requirement names a real test."""

import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(path):
    return path.read_text(encoding="utf-8")


def sessions():
    for page in PAGES:
        for number, block in enumerate(re.findall(r"```console\n(.*?)```", read(page), re.S), 1):
            yield pytest.param(block, id=f"{page.name}-{number}")


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("session", list(sessions()))
def test_the_examples_print_what_the_manual_says(session, tmp_path):
    """In the manual's output, three dots stand for whatever varies."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    for example in re.split(r"(?m)^\$ ", session)[1:]:
        command, _, expected = example.partition("\n")
        result = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        pattern = ".*".join(map(re.escape, expected.split("...")))
        assert re.fullmatch(pattern, result.stdout), f"{command}\n{result.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^):#]+)[)#]", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_each_of_the_47_requirements_names_tests_that_exist():
    seeds = "".join(map(read, (ROOT / "seeds").glob("*.md")))
    rows = dict(re.findall(r"(?m)^\| ([APCS]\d+) \|(.*)$", seeds))
    counts = {"A": 4, "P": 13, "C": 15, "S": 15}
    assert set(rows) == {f"{part}{n}" for part, last in counts.items() for n in range(1, last + 1)}
    for line, row in rows.items():
        tests = re.findall(r"`(tests/\S+\.py)::(\w+)`", row)
        assert tests, line
        assert all(f"def {name}(" in read(ROOT / file) for file, name in tests), line
