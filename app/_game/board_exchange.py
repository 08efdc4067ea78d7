"""Boards that go out as codes, and come in from the clipboard or a file."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from triptych.app._game.session import Session
from triptych.app._runtime.worker import Worker
from triptych.app._settings.language import explain

if TYPE_CHECKING:
    from triptych.core._reading.reading import Reading


class BoardExchange(QObject):
    opened = Signal(object)  # a board of any game
    doubted = Signal(str)  # after `opened`, if its text could be read in another way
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
        from triptych.core._reading.sources import open_text

        text = QApplication.clipboard().text()
        self._worker.run(partial(open_text, text, self._session.game.start), self._hand_over)

    def open_file(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        dialog = QFileDialog(self._page, self.tr("Open a board"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self._open_path)
        dialog.open()

    def _open_path(self, name: str) -> None:
        from triptych.core._reading.sources import open_source

        self._worker.run(partial(open_source, name, self._session.game.start), self._hand_over)

    def _hand_over(self, reading: Reading[Any]) -> None:
        self.opened.emit(reading.board)
        if reading.warnings:
            self.doubted.emit(" ".join(map(explain, reading.warnings)))
