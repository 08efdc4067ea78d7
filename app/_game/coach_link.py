"""The application's end of the coach's process, which starts on first need."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QProcess

from triptych.app._runtime.relaunch import own_command
from triptych.core._kinds import kind_of

if TYPE_CHECKING:
    from triptych.core._coach.messages import Question
    from triptych.core._game.playthrough import Playthrough
    from triptych.core._games import Board

# Called with each answer, or with None if the coach has died.
Listener = Callable[[Any], None]


class CoachLink(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._listeners: dict[int, Listener] = {}
        self._numbers = count(1)
        self._received = b""

    @property
    def running(self) -> bool:
        return self._process is not None

    def advise(self, board: Board, seconds: float, listener: Listener, urgent: bool = True) -> int:
        """Asks for a Line. Gives the question's number, by which it can be withdrawn."""
        from triptych.core._coach.messages import Advise, FindPar

        return self._ask(
            Advise(kind_of(board), board, seconds) if urgent else FindPar(kind_of(board), board),
            listener,
        )

    def assess(self, game: Playthrough, listener: Listener) -> int:
        """Asks for ever better Reviews."""
        from triptych.core._coach.messages import Assess

        return self._ask(
            Assess(game.kind, game.start, tuple(game.moves[: game.position])), listener
        )

    def withdraw(self, number: int | None) -> None:
        """No answer arrives after this, even one that is already on its way."""
        if number is not None and number in self._listeners:
            del self._listeners[number]
            self._send(number, None)

    def close(self) -> None:
        self._listeners.clear()
        if process := self._process:
            process.kill()
            process.waitForFinished()

    def _ask(self, question: Question, listener: Listener) -> int:
        number = next(self._numbers)
        self._listeners[number] = listener
        if self._process is None:
            self._start()
        self._send(number, question)
        return number

    def _start(self) -> None:
        self._received = b""
        self._process = process = QProcess(self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._receive)
        process.stateChanged.connect(self._notice_end)
        program, *arguments = own_command("coach")
        process.start(program, arguments)

    def _send(self, number: int, question: Question | None) -> None:
        from triptych.core._coach.messages import framed

        if self._process is not None:
            self._process.write(framed(number, question))

    def _receive(self) -> None:
        from triptych.core._coach.messages import is_last, unframed

        if self._process is None:
            return
        data = self._received + bytes(self._process.readAllStandardOutput().data())
        messages, self._received = unframed(data)
        for number, answer in messages:
            if listener := self._listeners.get(number):
                if is_last(answer):
                    del self._listeners[number]
                listener(answer)

    def _notice_end(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning and self._process is not None:
            self._process.deleteLater()
            self._process = None
            waiting, self._listeners = self._listeners, {}
            for listener in waiting.values():
                listener(None)
