"""The levels, each a deal in one click."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from triptych.app._game.session import Session
from triptych.app._game.texts import GameTexts
from triptych.app._look.widgets import button
from triptych.core._randomness import Random


class Levels(QWidget):
    """The level of the board in play, if it has one, is lit."""

    picked = Signal(object)  # a DealRequest

    def __init__(self, session: Session[Any], texts: GameTexts[Any], parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.setAccessibleName(self.tr("Level"))
        titles = {
            "easy": self.tr("Easy"),
            "normal": self.tr("Normal"),
            "hard": self.tr("Hard"),
            "tournament": self.tr("Tournament"),
        }
        kind = session.game.kind
        self._requests = list(kind.levels.values())
        self._categories: list[str] = []
        self._buttons = QButtonGroup(self, exclusive=False)
        self._buttons.idClicked.connect(self._pick)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        for index, (name, request) in enumerate(kind.levels.items()):
            example = kind.deal(request, Random(0))
            self._categories.append(kind.category(example))
            each = button(titles[name], "segment")
            each.setCheckable(True)
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            each.setToolTip(self.tr("New game: {board}").format(board=texts.board_title(example)))
            self._buttons.addButton(each, index)
            row.addWidget(each)
        session.began.connect(self._light)
        self._light()

    def _pick(self, index: int) -> None:
        self.picked.emit(self._requests[index])
        self._light()

    def _light(self) -> None:
        game = self._session.game
        category = game.kind.category(game.start)
        for index, each in enumerate(self._buttons.buttons()):
            each.setChecked(self._categories[index] == category)
