"""Runs the main window."""

import gc

from triptych.app._shell.window import MainWindow
from triptych.app._startup.application import create_application
from triptych.app._startup.arguments import Arguments
from triptych.core._games import Board


def run_window(arguments: Arguments, board: Board | None) -> int:
    application = create_application(arguments, themed=True)
    # The window hides while the curtain is up, and must outlast that.
    application.setQuitOnLastWindowClosed(False)
    window = MainWindow(arguments, board)
    window.closed.connect(application.quit)
    window.show()
    gc.freeze()
    return application.exec()
