"""What outlives the pages: the games, their keeping and the coach."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from triptych.app._game.coach_link import CoachLink
from triptych.app._game.session import Session
from triptych.app._keeping.game_files import GameFiles
from triptych.app._settings.settings import Settings
from triptych.app._sound.sounds import Sounds
from triptych.core._game.kind import AnyKind
from triptych.core._game.playthrough import AnyPlaythrough
from triptych.core._problems import ProblemError
from triptych.core._storage.problems import StorageProblem


class Services(QObject):
    trouble = Signal(object)  # a ProblemError about the user's files, told once
    refused = Signal(str)  # why a request failed
    dealt = Signal()
    opened = Signal(object)  # a board, for whichever tab plays it

    def __init__(self, settings: Settings, data_dir: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self.data_dir = data_dir
        self.coach = CoachLink(self)
        self.sounds = Sounds(settings, self)
        self._games: dict[str, tuple[Session[Any], GameFiles]] = {}
        self._told: set[object] = set()

    def take_up(
        self, kind: AnyKind, deal: Callable[[], AnyPlaythrough]
    ) -> tuple[Session[Any], GameFiles]:
        """The game in progress: the one that was saved, or else a new deal."""
        game = kind.name
        if game not in self._games:
            files = GameFiles(self.data_dir, game, self)
            files.trouble.connect(self._tell_once)
            resumed = files.resume()
            session = Session(resumed or deal(), self)
            session.began.connect(self.dealt)
            files.keep(session)
            if resumed is None:
                files.save()
            self._games[game] = session, files
        return self._games[game]

    def watch(self, tab: str | None) -> None:
        for game, (session, _) in self._games.items():
            session.watch(game == tab)

    def close(self) -> None:
        self.watch(None)
        self.coach.close()
        self.sounds.close()
        for _, files in self._games.values():
            files.close()

    def _tell_once(self, error: ProblemError) -> None:
        news = error.problem if error.problem is StorageProblem.CANNOT_SAVE else str(error)
        if news not in self._told:
            self._told.add(news)
            self.trouble.emit(error)
