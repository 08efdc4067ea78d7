"""A reminder of the preset's keys, for whatever room the options leave."""

from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from triptych.app._curtain.wording import action_name, chord_text
from triptych.app._look.widgets import label
from triptych.core._curtain.keys import Action
from triptych.core._curtain.setup import Setup


class KeySummary(QWidget):
    """Asks for no height, and shows all the keys or none."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._table = QWidget(self)
        self._grid = QGridLayout(self._table)
        self._grid.setContentsMargins(0, 8, 0, 4)
        self._grid.setVerticalSpacing(3)
        self._rows = [(label("", "muted"), label()) for _ in Action]
        for row, (name, key) in enumerate(self._rows):
            self._grid.addWidget(name, row, 0)
            self._grid.addWidget(key, row, 1, Qt.AlignmentFlag.AlignRight)

    def show_setup(self, setup: Setup) -> None:
        actions = [action for action in setup.design.keys if action in setup.keys]
        for (name, key), action in zip_longest(self._rows, actions):
            name.setText(action_name(action, setup.shape.lesson) if action else "")
            key.setText(chord_text(setup.keys[action]) if action else "")
            name.setVisible(bool(action))
            key.setVisible(bool(action))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._grid.invalidate()
        needed = self._table.sizeHint()
        self._table.setVisible(needed.boundedTo(self.size()) == needed)
        self._table.setGeometry(0, self.height() - needed.height(), self.width(), needed.height())
