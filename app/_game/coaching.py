"""Hints and "Show me" for one game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from triptych.app._game.coach_link import CoachLink
from triptych.app._game.session import Session
from triptych.app._game.wording import move_text
from triptych.core._games import Board, game_of

if TYPE_CHECKING:
    from triptych.core._game.search import Line

_SHOW_SECONDS = 1.2
_SHOW_STEP_MS = {"puzzle": 230, "stones": 620}
_INTERRUPTIONS = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.KeyPress,
    QEvent.Type.Shortcut,
)


def _hint_seconds(board: Board) -> float:
    default_cells = 16 if game_of(board) == "puzzle" else 64
    return 0.3 if board.width * board.height <= default_cells else 1.2


class Coaching(QObject):
    hinted = Signal(int)
    said = Signal(str)
    showing = Signal(bool)

    def __init__(self, session: Session, coach: CoachLink, page: QWidget) -> None:
        super().__init__(page)
        self._session = session
        self._coach = coach
        self._question: int | None = None
        self._line: list[int] | None = None  # the moves still to show, while showing
        self._own_move = False
        self.stop_only: list[QWidget] = []  # where input stops the show and does nothing else
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(self._show_next)
        for signal in (session.began, session.stepped, session.jumped):
            signal.connect(self._leave_position)

    def hint(self) -> None:
        self.stop()
        board = self._session.game.board
        self.said.emit(self.tr("The coach is thinking…"))
        self._question = self._coach.advise(board, _hint_seconds(board), self._give_hint)

    def show_solution(self) -> None:
        self.stop()
        self._line = []
        self.showing.emit(True)
        self.said.emit(self.tr("The coach is thinking…"))
        self._watch_input(True)
        self._show_next()

    def stop(self) -> None:
        if self._question is not None or self._line is not None:
            self.said.emit("")
        self._coach.withdraw(self._question)
        self._question = None
        self._end_show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _INTERRUPTIONS or watched.isWindowType():
            return False
        self.stop()
        return isinstance(watched, QWidget) and any(
            widget is watched or widget.isAncestorOf(watched) for widget in self.stop_only
        )

    def _leave_position(self) -> None:
        if not self._own_move:
            self.stop()

    def _accept(self, line: Line | None) -> bool:
        self._question = None
        if line is None:
            self._end_show()
            self.said.emit(self.tr("The coach stopped unexpectedly. Ask again to restart it."))
            return False
        self._session.note_help()
        return True

    def _give_hint(self, line: Line | None) -> None:
        if not self._accept(line) or line is None:
            return
        board = self._session.game.board
        if not self._session.game.kind.foreseeable(board):
            outlook = self.tr("It is the best move in sight.")
        elif game_of(board) == "puzzle" and line.proven:
            outlook = self.tr("The shortest way takes %n move(s).", "", line.value)
        elif game_of(board) == "puzzle":
            outlook = self.tr("The best way found takes %n move(s).", "", line.value)
        elif line.proven:
            outlook = self.tr("The best possible score is {score}.").format(score=line.value)
        else:
            outlook = self.tr("The best score found is {score}.").format(score=line.value)
        self.hinted.emit(line.moves[0])
        hint = self.tr("Hint: {move}.").format(move=move_text(board, line.moves[0]))
        self.said.emit(f"{hint} {outlook}")

    def _show_next(self) -> None:
        board = self._session.game.board
        if not self._line:
            seconds = (
                _hint_seconds(board)
                if not self._session.game.kind.foreseeable(board)
                else _SHOW_SECONDS
            )
            self._question = self._coach.advise(board, seconds, self._begin_line)
            return
        self._own_move = True
        self._session.play(self._line.pop(0))
        self._own_move = False
        if self._session.game.board.finished:
            self._end_show()
        else:
            self.said.emit(self.tr("The coach is playing. Click or press a key to stop it."))
            self._pace.start(_SHOW_STEP_MS[game_of(board)])

    def _begin_line(self, line: Line | None) -> None:
        if self._accept(line) and line is not None:
            self._line = list(line.moves)
            self._show_next()

    def _end_show(self) -> None:
        if self._line is not None:
            self._line = None
            self._pace.stop()
            self._watch_input(False)
            self.showing.emit(False)

    def _watch_input(self, watch: bool) -> None:
        if application := QApplication.instance():
            (application.installEventFilter if watch else application.removeEventFilter)(self)
