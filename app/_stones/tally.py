"""How many stones are left of each colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from triptych.app._look.drawing import bold_font
from triptych.app._look.theme import DARK
from triptych.app._stones.art import VEINS, stone_picture
from triptych.app._stones.wording import stone_text

_STONE = 24
_INSET = 6


class Tally(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._counts: list[int] = []
        self.setFixedHeight(_STONE + 24)
        self.setToolTip(self.tr("Stones left"))
        self.setAccessibleName(self.tr("Stones left"))

    def show_counts(self, counts: list[int]) -> None:
        self._counts = counts
        spoken = (f"{stone_text(colour)}: {count}" for colour, count in enumerate(counts, 1))
        self.setAccessibleDescription(", ".join(spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = (self.width() - 2 * _INSET) / max(1, len(self._counts))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # The stones are made for a dark ground, in either theme.
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(DARK.control))
            painter.drawRoundedRect(self.rect(), 9, 9)
            painter.setPen(QColor(DARK.text))
            painter.setFont(bold_font(12))
            for index, count in enumerate(self._counts):
                left = _INSET + index * pitch
                stone = stone_picture(index + 1, VEINS[0], _STONE, self.devicePixelRatioF())
                painter.drawPixmap(QPointF(round(left + (pitch - _STONE) / 2), 5), stone)
                below = QRectF(left, _STONE + 5, pitch, 16)
                painter.drawText(below, Qt.AlignmentFlag.AlignCenter, str(count))
