"""Says what the user should know, for a few seconds, without a window in the taskbar."""

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPalette
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from triptych.app._curtain.pane import OVERLAY

_SHOWN_MS = 12_000
_WIDTH_IN_LINES = 34


class Toast(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, OVERLAY)
        self.setWindowTitle(self.tr("Curtain notice"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setFrameShape(QFrame.Shape.Box)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setMargin(self.fontMetrics().height())
        self._expiry = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._expiry.timeout.connect(self.hide)

    def say(self, sentence: str, desktop: QRect) -> None:
        self.setText(f"{self.text()}\n{sentence}" if self.isVisible() else sentence)
        width = min(_WIDTH_IN_LINES * self.fontMetrics().height(), desktop.width() * 2 // 3)
        height = self.heightForWidth(width)
        top = desktop.bottom() - height - 2 * self.margin()
        self.setGeometry(desktop.center().x() - width // 2, top, width, height)
        self.show()
        self._expiry.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
