"""Labels in the theme's roles."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


def paragraph(text: str, role: str) -> QLabel:
    label = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    label.setProperty("role", role)
    return label
