"""The card beside the board: the game's own controls, or the review in their place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

if TYPE_CHECKING:
    from triptych.app._game.review_panel import ReviewPanel

_WIDTH = 272
_REVIEW_WIDTH = 320


class SidePanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFixedWidth(_WIDTH)
        self.review: ReviewPanel | None = None
        self._own = QWidget()
        self.controls = QVBoxLayout(self._own)
        self.controls.setContentsMargins(0, 0, 0, 0)
        self.controls.setSpacing(5)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(13, 10, 13, 12)
        self._column.addWidget(self._own)

    def show_review(self, review: ReviewPanel) -> None:
        self.review = review
        self._own.hide()
        self._column.addWidget(review)
        self.setFixedWidth(_REVIEW_WIDTH)

    def drop_review(self) -> None:
        if review := self.review:
            self.review = None
            review.stop()
            review.hide()
            review.deleteLater()
            self._own.show()
            self.setFixedWidth(_WIDTH)
