"""Keeps one game's saves and records on disk, off the GUI thread."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from triptych.app._game.session import Session
from triptych.app._runtime.worker import Worker
from triptych.core._game.playthrough import AnyPlaythrough
from triptych.core._games import Game
from triptych.core._problems import ProblemError
from triptych.core._storage.problems import StorageProblem
from triptych.core._storage.records import Record, Records
from triptych.core._storage.saves import SavedGame, Saves, snapshot

_Result = TypeVar("_Result")
_PATIENCE_MS = 100


class GameFiles(QObject):
    trouble = Signal(object)  # a ProblemError
    placed = Signal(str, int)  # a game's identity, and its place in the records

    def __init__(self, data_dir: Path, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._saves = Saves(data_dir, game, self.trouble.emit)
        self._records = Records(data_dir, game, self.trouble.emit)
        self._worker = Worker(self)
        self._worker.failed.connect(self.trouble)

    def resume(self) -> AnyPlaythrough | None:
        try:
            return _on_disk(self._saves.resume)
        except ProblemError as error:
            self.trouble.emit(error)
            return None

    def keep(self, session: Session) -> None:
        self._session = session
        session.changed.connect(self.save)
        session.paused.connect(self.save)
        session.ended.connect(self._enter_record)

    def save(self) -> None:
        # The last write has nearly always ended. If not, waiting keeps the disk at most one move
        # behind; a disk that has stalled altogether does not stop play.
        self._worker.wait(_PATIENCE_MS)
        self._run(partial(self._saves.save, snapshot(self._session.game)))

    def fetch_recent(self, then: Callable[[list[SavedGame]], None]) -> None:
        self._run(self._saves.recent, then)

    def fetch_records(self, then: Callable[[dict[str, list[Record]]], None]) -> None:
        self._run(self._records.tables, then)

    def close(self) -> None:
        self._worker.close()

    def _enter_record(self) -> None:
        game = self._session.game
        if game.notes.ranked:
            game.notes.ranked = False
            record = Record.of(game, date.today())
            self._run(partial(self._records.add, record), partial(self._tell_place, record))

    def _tell_place(self, record: Record, place: int | None) -> None:
        if place is not None:
            self.placed.emit(record.identity, place)

    def _run(
        self, job: Callable[[], _Result], then: Callable[[_Result], None] | None = None
    ) -> None:
        self._worker.run(partial(_on_disk, job), then)


def _on_disk(job: Callable[[], _Result]) -> _Result:
    try:
        return job()
    except OSError as error:
        raise ProblemError(StorageProblem.CANNOT_SAVE, reason=error.strerror) from error
