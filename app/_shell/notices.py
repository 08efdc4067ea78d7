"""Warnings that stay, below the tabs, until they are dismissed or no longer true."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from triptych.app._look.widgets import announce, button, label
from triptych.app._settings.language import explain
from triptych.core._problems import ProblemError

_MOST_SHOWN = 3


class NoticeBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._held: ProblemError | None = None
        self._lasting: list[str] = []
        self._refusal = ""
        self._text = label(wrap=True)
        self._text.setObjectName("notice")
        self._text.setMinimumSize(1, 30)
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

    def hold(self, problem: ProblemError | None) -> None:
        """For a state of things, which cannot be dismissed. None ends it."""
        news = problem and str(problem) != str(self._held)
        self._held = problem
        self._refresh(explain(problem) if problem and news else "")

    def warn(self, text: str) -> None:
        """For trouble with the user's files, which no later message may push out of sight."""
        self._lasting = [*self._lasting, text][-_MOST_SHOWN:]
        self._refresh(text)

    def refuse(self, text: str) -> None:
        """For a request that failed. The next refusal replaces it."""
        self._refusal = text
        self._refresh(text)

    def forget_refusal(self) -> None:
        self._refusal = ""
        self._refresh()

    def _clear(self) -> None:
        self._lasting.clear()
        self.forget_refusal()

    def _refresh(self, news: str = "") -> None:
        passing = list(filter(None, (*self._lasting, self._refusal)))
        lines = [explain(self._held), *passing] if self._held else passing
        self._text.setText("\n".join(lines))
        self._dismiss.setText(self.tr("Dismiss"))
        self._dismiss.setVisible(bool(passing))
        self.setVisible(bool(lines))
        if news:
            announce(self._text, news)
