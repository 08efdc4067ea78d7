"""The line below the board, for what has just happened."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from triptych.app._look.widgets import announce, set_role


class StatusLine(QLabel):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, indent=4, wordWrap=True)
        self.setObjectName("status")
        # A message must not resize the board.
        self.setMinimumWidth(1)
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self._message = ""
        self.setProperty("role", "")

    def say(self, text: str, role: str = "") -> None:
        if text and text != self._message:
            announce(self, text)
        self._message = text
        set_role(self, role)
        self.setText(text)

    def say_for_now(self, text: str) -> None:
        """Gives way to a message, and is not announced."""
        self.setText(self._message or text)
