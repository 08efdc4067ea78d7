"""`triptych curtain`: hangs the curtain, or hands over to the one that hangs already."""

import os
import sys
import time
from contextlib import suppress

from triptych.app._startup.arguments import Arguments
from triptych.app._startup.preflight import curtain_platform, curtain_problem

PREFIX = "triptych: "  # of every line that the curtain prints
_HAND_OVER_SECONDS = 10


def run_curtain(options: Arguments) -> int:
    if problem := curtain_problem():
        _say(problem)
        return 1
    if platform := curtain_platform():
        os.environ["QT_QPA_PLATFORM"] = platform
    # In the screen's own pixels the windows meet its edges exactly, at 150% too.
    os.environ["QT_ENABLE_HIGHDPI_SCALING"] = "0"

    from triptych.app._curtain.remote_client import RemoteError

    try:
        return _hang_or_hand_over(options)
    except RemoteError as error:
        _say(str(error))
        return 1


def _hang_or_hand_over(options: Arguments) -> int:
    from PySide6.QtCore import QCoreApplication, QLockFile

    from triptych.app._curtain.controller import Controller
    from triptych.app._curtain.desktops.choose import current_desktop
    from triptych.app._curtain.remote_client import RemoteError, lock_path, send
    from triptych.app._curtain.store import chosen_preset, load_setup
    from triptych.app._settings.places import open_settings
    from triptych.app._startup.application import create_application

    application = create_application(options)
    lock = QLockFile(str(lock_path()))
    lock.setStaleLockTime(0)  # stale when its process has gone, and never by age
    deadline = time.monotonic() + _HAND_OVER_SECONDS
    while not lock.tryLock(100):
        if lock.error() != QLockFile.LockError.LockFailedError:
            raise RemoteError(f"cannot write {lock_path()}")
        # The other may still be starting, or just leaving.
        with suppress(RemoteError):
            send("show")
            _say(QCoreApplication.translate("Curtain", "A curtain is already up on this screen."))
            return 0
        # A dead curtain's process number may be in use again. This fails if the file is held.
        if not lock.removeStaleLockFile() and time.monotonic() > deadline:
            raise RemoteError("a curtain is running, but does not answer")

    settings = open_settings(options.data_dir)
    desktop = current_desktop()
    controller = Controller(load_setup(settings, chosen_preset(settings)), desktop, application)
    controller.noticed.connect(_say)
    controller.closed.connect(application.exit)
    controller.open()
    try:
        return application.exec()
    finally:
        controller.close()
        lock.unlock()


def _say(sentence: str) -> None:
    # The tab that started this curtain, and reads these lines, may have gone.
    with suppress(OSError):
        print(PREFIX + sentence, file=sys.stderr, flush=True)
