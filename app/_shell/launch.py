"""Runs the main window."""

import gc
import sys
from collections.abc import Sequence

from triptych.app._shell.window import MainWindow
from triptych.app._startup.application import create_application
from triptych.app._startup.arguments import Arguments
from triptych.core._game.kind import Board
from triptych.core._problems import ProblemError


def run_window(
    arguments: Arguments, board: Board | None, doubts: Sequence[ProblemError] = ()
) -> int:
    application = create_application(arguments, themed=True)
    # The window hides while the curtain is up, and must outlast that.
    application.setQuitOnLastWindowClosed(False)
    if sys.platform == "darwin":
        from PySide6.QtGui import qt_set_sequence_auto_mnemonic

        qt_set_sequence_auto_mnemonic(True)  # off by default there
    window = MainWindow(arguments, board, doubts)
    window.closed.connect(application.quit)
    window.show()
    gc.freeze()
    return application.exec()
