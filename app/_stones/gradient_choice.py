"""The three radio buttons that choose how the score is painted."""

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from triptych.app._look.widgets import label
from triptych.app._settings.settings import Settings
from triptych.app._stones.score import GRADIENTS, Score

_SETTING = "stones/gradient"


class GradientChoice(QWidget):
    def __init__(self, score: Score, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._score = score
        self._settings = settings
        caption = label(self.tr("Score gradient"), "muted")
        caption.setIndent(3)
        self.setAccessibleName(caption.text())
        layout, group = QGridLayout(self), QButtonGroup(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(caption, 0, 0, 1, len(GRADIENTS))
        current = settings.get(_SETTING, "linear", GRADIENTS)
        score.show_gradient(current)
        for index, title in enumerate((self.tr("None"), self.tr("Linear"), self.tr("Radial"))):
            radio = QRadioButton(title)
            group.addButton(radio, index)
            radio.setChecked(GRADIENTS[index] == current)
            layout.addWidget(radio, 1, index)
        group.idToggled.connect(self._choose)

    def _choose(self, index: int, checked: bool) -> None:
        if checked:
            self._score.show_gradient(GRADIENTS[index])
            self._settings.set(_SETTING, GRADIENTS[index])
