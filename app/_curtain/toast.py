"""Says what the user should know, for a few seconds, without a window in the taskbar."""

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from triptych.app._curtain.desktops.base import Desktop
from triptych.app._curtain.model import Model
from triptych.app._curtain.pane import OVERLAY
from triptych.app._look.widgets import announce

_NOTICE_MS, _HINT_MS = 12_000, 6000
_WIDTH_IN_LINES = 44


class Toast(QLabel):
    def __init__(self, model: Model, desktop: Desktop, parent: QWidget) -> None:
        super().__init__(parent, OVERLAY)
        self._model = model
        self._desktop = desktop
        self._notices: list[str] = []
        self._hint = ""
        self._adopted = False
        self.setWindowTitle(self.tr("Curtain notice"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setStyleSheet("color: white; background: #12151d; border: 1px solid #747b98")
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.25)
        self.setFont(font)
        self.setMargin(self.fontMetrics().height() * 2 // 3)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self._dismiss)
        model.changed.connect(self._mind_blackout)

    def say(self, sentence: str) -> None:
        if sentence not in self._notices:
            self._notices.append(sentence)
            self._refresh()
            self._expiry.start(_NOTICE_MS)

    def hint(self, sentence: str) -> None:
        """Briefer than a notice, and in nobody's way. An empty one takes it back."""
        if sentence != self._hint:
            self._hint = sentence
            self._refresh()
            if sentence and not self._notices:
                self._expiry.start(_HINT_MS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dismiss()

    def _mind_blackout(self) -> None:
        if self._model.state.blackout:
            self._dismiss()

    def _dismiss(self) -> None:
        self._notices, self._hint = [], ""
        self.hide()

    def _refresh(self) -> None:
        state = self._model.state
        self.setText(text := "\n".join(filter(None, [self._hint, *self._notices])))
        if not text or state.blackout:
            self._dismiss()
            return
        desktop = QRect(*state.stage.desktop)
        needed = self.fontMetrics().size(0, text).width() + 3 * self.margin()
        width = min(needed, _WIDTH_IN_LINES * self.fontMetrics().height(), desktop.width() * 3 // 4)
        height = self.heightForWidth(width)
        top = desktop.bottom() - height - 4 * self.margin()
        self.setGeometry(desktop.center().x() - width // 2, top, width, height)
        if not self._adopted:
            self._adopted = True
            self._desktop.adopt_overlay(self)
        self._desktop.pass_clicks(self, not self._notices)
        self.show()
        self.raise_()
        announce(self, text)
