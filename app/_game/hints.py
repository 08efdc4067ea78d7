"""The coach's hint for the position on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from triptych.app._game.coach_link import CoachLink, Errand
from triptych.app._game.session import Session
from triptych.app._game.texts import GameTexts

if TYPE_CHECKING:
    from triptych.core._game.search import Line


class Hints(QObject):
    hinted = Signal(object)  # a Line
    said = Signal(str)

    def __init__(
        self, session: Session[Any], coach: CoachLink, texts: GameTexts[Any], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._texts = texts
        self._errand = Errand(coach)
        session.began.connect(self.stop)
        session.moved.connect(self.stop)

    def ask(self) -> None:
        game = self._session.game
        self.said.emit(self.tr("The coach is thinking…"))
        self._errand.advise(game, game.kind.hint_seconds(game.board), self._give)

    def stop(self) -> None:
        if self._errand.withdraw():
            self.said.emit("")

    def _give(self, line: Line | None) -> None:
        if line is None:
            self.said.emit(self._errand.apology())
            return
        self._session.note_help()
        board, move = self._session.game.board, line.moves[0]
        self.hinted.emit(line)
        hint = self.tr("Hint: {move}.").format(move=self._texts.move_name(board, move))
        sentences = hint, self._texts.hint_reason(board, line), self._outlook(line)
        self.said.emit(" ".join(filter(None, sentences)))

    def _outlook(self, line: Line) -> str:
        game = self._session.game
        if not game.kind.foreseeable(game.board):
            return self.tr("It is the best move in sight.")
        if game.kind.counts_moves and line.proven:
            return self.tr("The shortest way takes %n move(s).", "", line.value)
        if game.kind.counts_moves:
            return self.tr("The best way found takes %n move(s).", "", line.value)
        if line.proven:
            return self.tr("The best possible score is {score}.").format(score=line.value)
        return self.tr("The best score found is {score}.").format(score=line.value)
