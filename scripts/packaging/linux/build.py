"""Builds both Linux downloads, and tries them."""

import platform
import subprocess
from pathlib import Path

from scripts.packaging.freezing import freeze, own_python
from scripts.packaging.linux.deb import build_deb
from scripts.packaging.project import DIST, FOLDER, WORK, run, say


def build_and_try() -> list[Path]:
    work = WORK / "linux"
    python = own_python(work)
    frozen = freeze(python, work)
    # The wheels' libraries are stripped already, and stripping them again would break some.
    libraries = frozen / "_internal"
    run("strip", *libraries.glob("libpython*"), *libraries.glob("**/lib-dynload/*.so"))

    say("Packing the archive")
    archive = DIST / f"{FOLDER}-linux-{platform.machine()}.tar.xz"
    owner = ("--owner=0", "--group=0", "--numeric-owner", "--mode=go-w,a+rX", "--sort=name")
    run("tar", "-c", "-I", "xz -3 -T0", *owner, "-f", archive, "-C", frozen.parent, FOLDER)
    say("Packing the .deb")
    deb = build_deb(python, frozen, work)

    say("Trying both")
    quiet = subprocess.DEVNULL
    manager = subprocess.Popen(["openbox"], stdout=quiet, stderr=quiet)
    try:
        python("-m", "scripts.packaging.linux.trial", archive, deb)
    finally:
        manager.terminate()
        manager.wait()
    return [archive, deb]
