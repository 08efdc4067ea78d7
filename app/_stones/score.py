"""The large score, filled with a gradient."""

from PySide6.QtCore import Property, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetrics,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QRadialGradient,
)
from PySide6.QtWidgets import QLabel

from triptych.app._look.theme import colours

GRADIENTS = ("none", "linear", "radial")
_POINTS = 40


class Score(QLabel):
    def __init__(self) -> None:
        super().__init__("0", alignment=Qt.AlignmentFlag.AlignCenter)
        self.setObjectName("score")
        self._value = 0
        self._gradient = "linear"
        font = self.font()
        font.setPointSize(_POINTS)
        font.setBold(True)
        self.setFont(font)
        self.setMinimumWidth(1)
        self.setFixedHeight(round(QFontMetrics(font).capHeight() * 1.4))
        self.show_value(0)

    def _get_value(self) -> int:
        return self._value

    value = Property(int, _get_value)

    def show_value(self, value: int) -> None:
        self._value = value
        self.setText(str(value))
        self.setAccessibleName(self.tr("Score: {score}").format(score=value))

    def show_gradient(self, name: str) -> None:
        self._gradient = name
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        digits = QPainterPath()
        digits.addText(0, 0, self.font(), self.text())
        box = digits.boundingRect()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            # A score of many digits is narrowed rather than cut off.
            painter.scale(min(1.0, self.width() / max(1.0, box.width())), 1)
            painter.translate(-box.center())
            painter.fillPath(digits, self._brush(box))

    def _brush(self, box: QRectF) -> QBrush:
        theme = colours()
        if self._gradient == "none":
            return QBrush(QColor(theme.text))
        gradient: QGradient = QLinearGradient(box.topLeft(), box.bottomRight())
        stops = (0.1, 0.5, 0.9)
        if self._gradient == "radial":
            gradient = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.56)
            stops = (0.3, 0.62, 0.95)
        gradient.setStops(list(zip(stops, map(QColor, theme.score), strict=True)))
        return QBrush(gradient)
