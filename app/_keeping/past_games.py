"""One page's ways back to earlier games: Recent games, the records and the daily board."""

from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from triptych.app._game.session import Session
from triptych.app._game.texts import GameTexts
from triptych.app._keeping.game_files import GameFiles
from triptych.app._settings.settings import Settings
from triptych.core._storage.records import Record
from triptych.core._storage.saves import SavedGame


class PastGames(QObject):
    chosen = Signal(object, bool, str)  # a board to play, whether it is ranked, and its day if any
    daily_done = Signal(bool)  # whether today's board is finished
    said = Signal(str)

    def __init__(
        self,
        session: Session[Any],
        files: GameFiles,
        texts: GameTexts[Any],
        settings: Settings,
        page: QWidget,
    ) -> None:
        super().__init__(page)
        self._session = session
        self._files = files
        self._texts = texts
        self._settings = settings
        self._page = page

    def show_recent(self) -> None:
        self._files.fetch_recent(self._list_recent)

    def show_progress(self) -> None:
        self._files.fetch_records(self._list_records)

    def play_daily(self) -> None:
        self._files.fetch_recent(partial(self._take_up_daily, date.today()))

    def _take_up_daily(self, day: date, recent: list[SavedGame]) -> None:
        """Goes on with today's board if it is under way. Only the first try at it counts."""
        current = self._session.game
        name, key = day.isoformat(), f"{current.kind.name}/daily"
        if current.notes.daily == name and not current.board.finished:
            self.said.emit(self.tr("This is today's board."))
        elif begun := [saved for saved in recent if saved.playthrough.notes.daily == name]:
            self._session.begin(begun[0].playthrough)
        else:
            first_try = self._settings.get(key, "") != name
            self._settings.set(key, name)
            self.chosen.emit(current.kind.daily_board(day), first_try, name)

    def _list_recent(self, games: list[SavedGame]) -> None:
        from triptych.app._keeping.lists import RecentDialog

        dialog = RecentDialog(games, self._texts.board_title, self._page)
        dialog.picked.connect(self._session.begin)
        dialog.open()

    def _list_records(self, tables: dict[str, list[Record]]) -> None:
        from triptych.app._keeping.lists import RecordsDialog

        dialog = RecordsDialog(tables, self._session.game, self._texts.board_title, self._page)
        dialog.picked.connect(self._play_again)
        dialog.open()

    def _play_again(self, board: object) -> None:
        self.chosen.emit(board, False, "")
