"""Warnings that stay, below the tabs, until they are dismissed."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from triptych.app._look.widgets import announce, button, label

_MOST_SHOWN = 3


class NoticeBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lasting: list[str] = []
        self._text = label(wrap=True)
        self._text.setObjectName("notice")
        self._text.setMinimumWidth(1)
        self._dismiss = button("", "quiet")
        self._dismiss.clicked.connect(self._clear)
        frame = QFrame()
        frame.setProperty("role", "notice")
        row = QHBoxLayout(frame)
        row.setContentsMargins(12, 2, 4, 2)
        row.addWidget(self._text, 1)
        row.addWidget(self._dismiss)
        margins = QHBoxLayout(self)
        margins.setContentsMargins(12, 0, 12, 8)
        margins.addWidget(frame)
        self.hide()

    def warn(self, text: str) -> None:
        """For trouble with the user's files, which no later message may push out of sight."""
        self._lasting = [*self._lasting, text][-_MOST_SHOWN:]
        self._show([], text)

    def refuse(self, text: str) -> None:
        """For a request that failed. The next refusal replaces it."""
        self._show([text], text)

    def forget_refusal(self) -> None:
        self._text.setText("\n".join(self._lasting))
        self.setVisible(bool(self._lasting))

    def _show(self, refusal: list[str], news: str) -> None:
        self._text.setText("\n".join(self._lasting + refusal))
        self._dismiss.setText(self.tr("Dismiss"))
        self.show()
        announce(self._text, news)

    def _clear(self) -> None:
        self._lasting.clear()
        self.forget_refusal()
