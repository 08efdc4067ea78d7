"""Boards that go out as codes, and come in from the clipboard or a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from triptych.app._game.session import Session
from triptych.app._runtime.worker import Worker
from triptych.core._games import Board
from triptych.core._stones.board import StonesBoard


class BoardExchange(QObject):
    opened = Signal(object)  # a board of either game
    said = Signal(str)

    def __init__(self, session: Session[Any], worker: Worker, page: QWidget) -> None:
        super().__init__(page)
        self._session = session
        self._worker = worker
        self._page = page

    def copy_code(self) -> None:
        game = self._session.game
        QApplication.clipboard().setText(game.kind.notation.write_code(game.start))
        self.said.emit(self.tr("This board's code is copied. Paste it to share the board."))

    def open_clipboard(self) -> None:
        text = QApplication.clipboard().text()
        self._read(lambda: text)

    def open_file(self) -> None:
        dialog = QFileDialog(self._page, self.tr("Open a board"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self._open_path)
        dialog.open()

    def _open_path(self, name: str) -> None:
        from triptych.core._reading.text import read_file

        self._read(partial(read_file, Path(name)))

    def _read(self, text: Callable[[], str]) -> None:
        from triptych.core._reading.sources import read_text

        board: Board = self._session.game.start
        rules = board.rules if isinstance(board, StonesBoard) else None
        self._worker.run(lambda: read_text(text(), rules), self.opened.emit)
