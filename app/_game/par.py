"""Finds the par of the deal in the background."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from triptych.app._game.coach_link import CoachLink
from triptych.app._game.session import Session
from triptych.app._settings.settings import Settings

if TYPE_CHECKING:
    from triptych.core._game.search import Line

_PAR_SECONDS = 2.5
_PAR_DELAY_MS = 350  # lets the deal or the first move finish its animation


class ParFinder(QObject):
    """Asks for par once play has begun, so that a mere start never wakes the coach."""

    def __init__(
        self, session: Session, coach: CoachLink, settings: Settings, page: QWidget
    ) -> None:
        super().__init__(page)
        self._session = session
        self._coach = coach
        self._settings = settings
        self._question: int | None = None
        self._settled = session.game.notes.par is not None
        self._delay = QTimer(self, singleShot=True, interval=_PAR_DELAY_MS)
        self._delay.timeout.connect(self._ask)
        session.began.connect(self._begin_anew)
        session.changed.connect(self._consider)
        settings.changed.connect(self._consider)
        self._consider()

    def stop(self) -> None:
        self._delay.stop()
        self._coach.withdraw(self._question)
        self._question = None

    def _begin_anew(self) -> None:
        self.stop()
        self._settled = self._session.game.notes.par is not None

    def _consider(self) -> None:
        game = self._session.game
        wanted = self._settings.shows_par and game.kind.foreseeable(game.start)
        asked = self._settled or self._question is not None or self._delay.isActive()
        if wanted and not asked and (game.moves or self._coach.running):
            self._delay.start()

    def _ask(self) -> None:
        start = self._session.game.start
        self._question = self._coach.advise(start, _PAR_SECONDS, self._receive, urgent=False)

    def _receive(self, line: Line | None) -> None:
        self._question = None
        if line is not None:
            self._settled = True
            self._session.offer_par(line.value, line.proven)
