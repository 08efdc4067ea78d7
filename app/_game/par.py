"""Finds the par of the deal in the background. Nothing else sets it, and it never changes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer

from triptych.app._game.coach_link import CoachLink, Errand
from triptych.app._game.session import Session
from triptych.app._settings.settings import Settings

if TYPE_CHECKING:
    from triptych.core._game.search import Line

_PAR_DELAY_MS = 350  # lets the deal or the first move finish its animation


class ParFinder(QObject):
    """Asks for par once play has begun, so that a mere start never wakes the coach."""

    def __init__(
        self, session: Session[Any], coach: CoachLink, settings: Settings, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._coach = coach
        self._settings = settings
        self._errand = Errand(coach)
        self._coach_died = False
        self._delay = QTimer(self, singleShot=True, interval=_PAR_DELAY_MS)
        self._delay.timeout.connect(self._ask)
        session.began.connect(self.stop)
        session.changed.connect(self._consider)
        settings.changed.connect(self._consider)
        self._consider()

    def stop(self) -> None:
        self._delay.stop()
        self._errand.withdraw()
        self._coach_died = False

    def _consider(self) -> None:
        game = self._session.game
        if game.notes.par is not None or self._errand.open or self._delay.isActive():
            return
        # A deal that kills the coach must not do so again at every move.
        due = self._coach.running or (game.moves and not self._coach_died)
        if due and self._settings.shows_par and game.kind.foreseeable(game.start):
            self._delay.start()

    def _ask(self) -> None:
        self._errand.find_par(self._session.game, self._receive)

    def _receive(self, line: Line | None) -> None:
        self._coach_died = line is None
        if line is not None:
            self._session.set_par(line.value, line.proven)
