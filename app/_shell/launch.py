"""Runs the main window."""

import gc

from triptych.app._application import create_application
from triptych.app._options import Options
from triptych.app._shell.window import MainWindow
from triptych.core._games import Board


def run_window(options: Options, board: Board | None) -> int:
    application = create_application(options, themed=True)
    # The window hides while the curtain is up, and must outlast that.
    application.setQuitOnLastWindowClosed(False)
    window = MainWindow(options, board)
    window.closed.connect(application.quit)
    window.show()
    gc.freeze()
    gc.enable()
    return application.exec()
