"""The line that tells a newcomer what to do on a tab, until it is dismissed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from triptych.app._look.widgets import button, label
from triptych.app._settings.settings import Settings


def add_welcome(tab: str, settings: Settings, column: QVBoxLayout) -> None:
    if settings.get(f"welcome/{tab}", True):
        column.insertWidget(0, WelcomeLine(tab, settings, column.parentWidget()))


class WelcomeLine(QWidget):
    def __init__(self, tab: str, settings: Settings, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._tab, self._settings = tab, settings
        advice = {
            "puzzle": self.tr("Click a tile beside the gap to slide it. Put the numbers in order."),
            "curtain": self.tr(
                "Pick a curtain and press Start curtain. Help has two short guides."
            ),
            "stones": self.tr("Click a line of matching stones. Longer lines score more."),
        }[tab]
        text = label(advice, wrap=True)
        text.setObjectName("welcome")
        dismiss = button(self.tr("Got it"), "quiet")
        dismiss.setAccessibleDescription(advice)
        # A click must leave the keyboard with the board.
        dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        dismiss.clicked.connect(self._dismiss)
        frame = QFrame()
        frame.setProperty("role", "welcome")
        row = QHBoxLayout(frame)
        row.setContentsMargins(12, 0, 2, 0)
        row.addWidget(text, 1)
        row.addWidget(dismiss)
        margins = QHBoxLayout(self)
        margins.setContentsMargins(12, 6, 12, 0)
        margins.addWidget(frame)

    def _dismiss(self) -> None:
        self._settings.store.setValue(f"welcome/{self._tab}", False)
        self.hide()
        self.deleteLater()
