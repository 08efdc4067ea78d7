"""Games from elsewhere than a deal: codes, files, recent games and records."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from triptych.app._game.session import Session
from triptych.app._keeping.game_files import GameFiles
from triptych.app._runtime.worker import Worker
from triptych.core._games import Board
from triptych.core._reading.codes import write_code
from triptych.core._stones.board import StonesBoard
from triptych.core._storage.records import Record
from triptych.core._storage.saves import SavedGame


class BoardExchange(QObject):
    opened = Signal(object)  # a board of either game
    said = Signal(str)

    def __init__(self, session: Session, files: GameFiles, worker: Worker, page: QWidget) -> None:
        super().__init__(page)
        self._session = session
        self._files = files
        self._worker = worker
        self._page = page

    def copy_code(self) -> None:
        QApplication.clipboard().setText(write_code(self._session.game.start))
        self.said.emit(self.tr("The code of this deal is on the clipboard."))

    def open_clipboard(self) -> None:
        text = QApplication.clipboard().text()
        self._read(lambda: text)

    def open_file(self) -> None:
        dialog = QFileDialog(self._page, self.tr("Open a board"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self._open_path)
        dialog.open()

    def show_recent(self) -> None:
        self._files.fetch_recent(self._list_recent)

    def show_records(self) -> None:
        self._files.fetch_records(self._list_records)

    def _open_path(self, name: str) -> None:
        from triptych.core._reading.text import read_file

        self._read(partial(read_file, Path(name)))

    def _read(self, text: Callable[[], str]) -> None:
        from triptych.core._reading.sources import read_text

        board: Board = self._session.game.start
        rules = board.rules if isinstance(board, StonesBoard) else None
        self._worker.run(lambda: read_text(text(), rules), self.opened.emit)

    def _list_recent(self, games: list[SavedGame]) -> None:
        from triptych.app._keeping.lists import RecentDialog

        dialog = RecentDialog(games, self._page)
        dialog.picked.connect(self._session.begin)
        dialog.open()

    def _list_records(self, tables: dict[str, list[Record]]) -> None:
        from triptych.app._keeping.lists import RecordsDialog

        dialog = RecordsDialog(tables, self._session.game, self._page)
        dialog.picked.connect(self.opened)
        dialog.open()
