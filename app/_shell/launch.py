"""Runs the main window."""

import ctypes
import gc
import sys

from triptych.app._application import create_application
from triptych.app._options import Options
from triptych.app._shell.window import MainWindow
from triptych.core._games import Board

_M_MMAP_THRESHOLD = -3


def run_window(options: Options, board: Board | None) -> int:
    if sys.platform == "linux":
        # Left to itself, glibc would keep the memory of every picture that was ever scaled.
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 256 * 1024)
    application = create_application(options, themed=True)
    # The window hides while the curtain is up, and must outlast that.
    application.setQuitOnLastWindowClosed(False)
    window = MainWindow(options, board)
    window.closed.connect(application.quit)
    window.show()
    gc.freeze()
    gc.enable()
    return application.exec()
