"""Show me: the coach plays on with ordinary moves, at the player's pace."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from triptych.app._game.coach_link import CoachLink, Errand
from triptych.app._game.session import Session
from triptych.app._settings.settings import Settings

if TYPE_CHECKING:
    from triptych.core._game.search import Line

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
_SPEED = "show_speed"
_THINKING_SECONDS = 1.2


class Demonstration(QObject):
    changed = Signal()
    said = Signal(str)

    def __init__(
        self,
        session: Session[Any],
        coach: CoachLink,
        settings: Settings,
        step_ms: int,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.running = False
        self.paused = False
        self._session = session
        self._settings = settings
        self._step_ms = step_ms
        self._errand = Errand(coach)
        self._ahead: deque[int] = deque()
        self._first = 0  # the position that it started from
        self._step_owed = False
        self._own_move = False
        self._next_step = QTimer(self, singleShot=True)
        self._next_step.timeout.connect(self._advance)
        session.began.connect(self.stop)
        session.moved.connect(self._notice_move)

    @property
    def speed(self) -> int:
        """A place in SPEEDS."""
        return self._settings.get(_SPEED, SPEEDS.index(1.0), range(len(SPEEDS)))

    @property
    def can_step_back(self) -> bool:
        return self.running and self._session.game.position > self._first

    def toggle(self) -> None:
        if self.running:
            self.stop()
        else:
            self.running, self.paused = True, False
            self._first = self._session.game.position
            self.said.emit(self.tr("The coach is thinking…"))
            self.changed.emit()
            self._advance()

    def stop(self) -> None:
        if self.running:
            self.said.emit("")
            self._end()

    def set_speed(self, speed: int) -> None:
        self._settings.set(_SPEED, min(max(speed, 0), len(SPEEDS) - 1))
        if self._next_step.isActive():
            self._wait()
        self.changed.emit()

    def toggle_pause(self) -> None:
        if self.paused:
            self.paused = False
            self._advance()
        else:
            self._pause()
        self._tell()

    def step(self) -> None:
        self._pause()
        self._advance()

    def step_back(self) -> None:
        self._pause()
        if self.can_step_back:
            game = self._session.game
            self._errand.withdraw()
            self._ahead.appendleft(game.moves[game.position - 1])
            self._own_move = True
            self._session.go_to(game.position - 1)
            self._own_move = False
        self._tell()

    def _pause(self) -> None:
        self.paused, self._step_owed = True, False
        self._next_step.stop()

    def _advance(self) -> None:
        game = self._session.game
        self._step_owed = not self._ahead
        if self._ahead:
            self._own_move = True
            self._session.play(self._ahead.popleft(), by_coach=True)
            self._own_move = False
            if game.board.finished:
                self._end()
            else:
                self._tell()
                self._wait()
        elif not self._errand.open:
            at_once = game.kind.foreseeable(game.board)
            seconds = _THINKING_SECONDS if at_once else game.kind.hint_seconds(game.board)
            self._errand.advise(game, seconds, self._receive)

    def _receive(self, line: Line | None) -> None:
        if line is None:
            self._end()
            self.said.emit(self._errand.apology())
            return
        self._ahead.extend(line.moves)
        if self._step_owed:
            self._advance()

    def _wait(self) -> None:
        if not self.paused:
            self._next_step.start(round(self._step_ms / SPEEDS[self.speed]))

    def _tell(self) -> None:
        if not self.running:
            return
        if self.paused:
            self.said.emit(self.tr("Paused. The arrow keys go one move on or back."))
        else:
            self.said.emit(self.tr("The coach is playing. Space pauses, and Esc stops."))
        self.changed.emit()

    def _notice_move(self) -> None:
        if not self._own_move:
            self.stop()

    def _end(self) -> None:
        self.running = False
        self._errand.withdraw()
        self._ahead.clear()
        self._next_step.stop()
        self.changed.emit()
