"""The card beside the board: the game's own controls, or the review in their place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

if TYPE_CHECKING:
    from triptych.app._game.review_panel import ReviewPanel

_WIDTH = 272
_REVIEW_WIDTH = 320
_PLANNED_POINTS = 9.5  # a larger font widens the panel


class SidePanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._set_width(_WIDTH)
        self.review: ReviewPanel | None = None
        self.only_in_play: list[QWidget] = []  # these make way for the ending's card
        content = QWidget()
        self.controls = QVBoxLayout(content)
        # It scrolls only where a large font meets a small screen.
        self._own = QScrollArea(widgetResizable=True)
        self._own.setFrameShape(QFrame.Shape.NoFrame)
        self._own.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._own.setWidget(content)
        self.controls.setContentsMargins(0, 0, 0, 0)
        self.controls.setSpacing(5)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(13, 10, 13, 12)
        self._column.addWidget(self._own)

    def make_way(self, ended: bool) -> None:
        for widget in self.only_in_play:
            widget.setVisible(not ended)

    def show_review(self, review: ReviewPanel) -> None:
        self.review = review
        self._own.hide()
        self._column.addWidget(review)
        self._set_width(_REVIEW_WIDTH)

    def drop_review(self) -> None:
        if review := self.review:
            self.review = None
            review.stop()
            review.hide()
            review.deleteLater()
            self._own.show()
            self._set_width(_WIDTH)

    def _set_width(self, width: int) -> None:
        self.setFixedWidth(round(width * max(1, self.font().pointSizeF() / _PLANNED_POINTS)))
