"""What outlives the pages: the games, their keeping and the coach."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from triptych.app._game.coach_link import CoachLink
from triptych.app._game.session import Session
from triptych.app._keeping.disk import Disk
from triptych.app._keeping.game_files import GameFiles
from triptych.app._settings.settings import Settings
from triptych.app._settings.watch import SettingsWatch
from triptych.app._sound.sounds import Sounds
from triptych.core._game.kind import AnyKind
from triptych.core._game.playthrough import AnyPlaythrough
from triptych.core._problems import ProblemError
from triptych.core._storage.problems import StorageProblem


class Services(QObject):
    trouble = Signal(object)  # a ProblemError about the user's files, told once
    unsaved = Signal(object)  # a ProblemError for as long as something is unsaved, and then None
    refused = Signal(str)  # why a request failed
    dealt = Signal()
    opened = Signal(object)  # a board, for whichever tab plays it

    def __init__(self, settings: Settings, data_dir: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self.data_dir = data_dir
        self.coach = CoachLink(self)
        self.sounds = Sounds(settings, self)
        self.disk = Disk(data_dir, self)
        self.disk.trouble.connect(self._tell_once)
        self.disk.outage.connect(self._tell_unsaved)
        self._settings_watch = SettingsWatch(settings.store, self)
        self._settings_watch.trouble.connect(self._tell_once)
        self._settings_watch.outage.connect(self._tell_unsaved)
        self._games: dict[str, GameFiles] = {}
        self._told: set[object] = set()

    def take_up(
        self, kind: AnyKind, deal: Callable[[], AnyPlaythrough]
    ) -> tuple[Session[Any], GameFiles]:
        """The game in progress: the one that was saved, or else a new deal."""
        if kind.name not in self._games:
            self._games[kind.name] = GameFiles(kind, deal, self.disk, self.coach, self)
            self._games[kind.name].session.began.connect(self.dealt)
        files = self._games[kind.name]
        return files.session, files

    def watch(self, tab: str | None) -> None:
        for name, files in self._games.items():
            files.session.watch(name == tab)

    def close(self) -> None:
        self.watch(None)
        self.coach.close()
        self.sounds.close()
        self.disk.close()
        for files in self._games.values():
            files.close()

    def _tell_once(self, error: ProblemError) -> None:
        news = error.problem if error.problem is StorageProblem.UNREADABLE else str(error)
        if news not in self._told:
            self._told.add(news)
            self.trouble.emit(error)

    def _tell_unsaved(self) -> None:
        # One sentence is enough, and games matter more than settings.
        self.unsaved.emit(self.disk.failure or self._settings_watch.failure)
