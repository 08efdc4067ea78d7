"""The review of a finished game, in the side panel's place."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from triptych.app._game.board_view import BoardView
from triptych.app._game.coach_link import CoachLink
from triptych.app._game.review_plot import ReviewPlot
from triptych.app._game.wording import move_text
from triptych.app._look.widgets import announce, button, label
from triptych.core._coach.messages import MISTAKES_SHOWN, Mistake, Review
from triptych.core._game.playthrough import Playthrough
from triptych.core._games import game_of

_BAR_STEPS = 1000


class ReviewPanel(QWidget):
    """Shows past positions on the board without touching the game."""

    said = Signal(str)
    resumed = Signal(int)  # the player wants to go on from this position
    dismissed = Signal()

    def __init__(self, game: Playthrough, view: BoardView, coach: CoachLink) -> None:
        super().__init__()
        self._game = game
        self._view = view
        self._coach = coach
        self._puzzle = game_of(game.start) == "puzzle"
        self._review: Review | None = None
        self._shown = game.position
        self._build()
        self._question: int | None = coach.assess(game, self._receive)

    def take_focus(self) -> None:
        self._plot.setFocus()

    def stop(self) -> None:
        self._coach.withdraw(self._question)
        self._question = None
        if self._cancel.hasFocus():
            self._plot.setFocus()
        self._bar.hide()
        self._cancel.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            event.ignore()

    def _build(self) -> None:
        caption = self.tr("Moves left") if self._puzzle else self.tr("Score within reach")
        self._plot = ReviewPlot()
        self._plot.setAccessibleName(caption)
        self._plot.setRange(0, self._game.position)
        self._plot.setValue(self._shown)
        self._plot.valueChanged.connect(self._show_position)
        close = button(self.tr("Close"), "quiet")
        close.clicked.connect(self.dismissed)
        heading = QHBoxLayout()
        heading.addWidget(label(self.tr("Review"), "title"), 1)
        heading.addWidget(close)

        self._bar = QProgressBar(maximum=_BAR_STEPS, value=0, textVisible=False)
        self._bar.setAccessibleName(self.tr("Progress of the review"))
        self._cancel = button(self.tr("Cancel"))
        self._cancel.clicked.connect(self._give_up)
        progress = QHBoxLayout()
        progress.addWidget(self._bar, 1)
        progress.addWidget(self._cancel)

        self._legend = label(role="muted", wrap=True)
        self._verdict = label(role="heading", wrap=True)
        self._entries = [button("", "entry") for _ in range(MISTAKES_SHOWN)]
        self._play = button(self.tr("Play from here"), "primary")
        self._play.setEnabled(False)
        self._play.clicked.connect(self._resume)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addLayout(heading)
        column.addLayout(progress)
        column.addWidget(label(caption, "heading"))
        column.addWidget(self._plot, 10)
        column.addWidget(self._legend)
        column.addWidget(self._verdict)
        for rank, entry in enumerate(self._entries):
            entry.clicked.connect(partial(self._choose_mistake, rank))
            entry.hide()
            column.addWidget(entry)
        column.addStretch(1)
        column.addWidget(self._play)

    def _receive(self, review: Review | None) -> None:
        if review is None:
            self.stop()
            self.said.emit(self.tr("The coach stopped unexpectedly. Ask again to restart it."))
            return
        self._review = review
        self._plot.show_review(review)
        self._bar.setValue(round(review.progress * _BAR_STEPS))
        self._legend.setText(self.tr("Dotted lines and ≈ mark estimates."))
        self._legend.setVisible(not all(review.proven))
        self._verdict.setText(self.tr("Costliest moves") if review.mistakes else "")
        for rank, entry in enumerate(self._entries):
            entry.setVisible(rank < len(review.mistakes))
            if rank < len(review.mistakes):
                entry.setText(f"{rank + 1}.  {self._describe(review.mistakes[rank])}")
        if review.progress >= 1:
            self._conclude(review)
        if self._shown < self._game.position:
            self._mark_position()

    def _conclude(self, review: Review) -> None:
        self.stop()
        if not review.mistakes:
            flawless = self.tr("Every move was the best possible.")
            unbeaten = self.tr("The coach found no better move.")
            self._verdict.setText(flawless if all(review.proven) else unbeaten)
        announce(self, self.tr("The review is ready."))
        if review.mistakes and self._shown == self._game.position:
            self._choose_mistake(0)

    def _give_up(self) -> None:
        self.stop()
        self.said.emit(self.tr("The review was cancelled, so its estimates are rough."))

    def _describe(self, mistake: Mistake) -> str:
        if self._puzzle:
            cost = self.tr("%n move(s)", "", mistake.cost)
        else:
            cost = self.tr("%n point(s)", "", mistake.cost)
        text = self.tr("Move {number} cost {cost}")
        return text.format(number=mistake.position + 1, cost=cost if mistake.proven else f"≈{cost}")

    def _choose_mistake(self, rank: int) -> None:
        if self._review is not None:
            self._plot.setValue(self._review.mistakes[rank].position)

    def _show_position(self, position: int) -> None:
        boards, earlier = self._game.boards, min(position, self._shown)
        if abs(position - self._shown) == 1:
            move = self._game.moves[earlier]
            self._view.step(boards[earlier], move, boards[earlier + 1], position > self._shown)
        else:
            self._view.jump(boards[position])
        self._shown = position
        self._play.setEnabled(position < self._game.position)
        if position < self._game.position:
            self._mark_position()
        else:
            self.said.emit(self.tr("The end of the game."))

    def _mark_position(self) -> None:
        position, boards = self._shown, self._game.boards
        played = self._game.moves[position]
        best = self._review.better_moves[position] if self._review else None
        if best is None:
            self._view.mark(played)
            best = played
            text = self.tr("Move {number}: you played {played}, and nothing better is known.")
        else:
            self._view.mark(best, played)
            text = self.tr("Move {number}: you played {played} (dashed). Better: {best} (gold).")
        played_text, best_text = (move_text(boards[position], move) for move in (played, best))
        self.said.emit(text.format(number=position + 1, played=played_text, best=best_text))

    def _resume(self) -> None:
        self.resumed.emit(self._shown)
