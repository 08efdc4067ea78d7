"""What a user sees of an exception that nobody expected."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QApplication, QMessageBox

_LOG_BYTES = 1 << 20


class _Reporter:
    def __init__(self, log: Path) -> None:
        self._log = log
        self._box: QMessageBox | None = None

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        from traceback import format_exception

        details = "".join(format_exception(kind, error, trace))
        sys.__excepthook__(kind, error, trace)
        text = QCoreApplication.translate(
            "Crash", "Something went wrong in Triptych. Your saved games are safe."
        )
        with suppress(OSError):
            self._write(details)
            where = QCoreApplication.translate("Crash", "The details are in {path}.")
            text += "\n\n" + where.format(path=self._log)
        # A fault that comes with every repaint must not bury the user in boxes.
        if self._box is None or not self._box.isVisible():
            self._box = QMessageBox(QMessageBox.Icon.Warning, "Triptych", text)
            self._box.setTextFormat(Qt.TextFormat.PlainText)
            self._box.setDetailedText(details)
            self._box.setModal(QApplication.activeModalWidget() is not None)
            self._box.show()

    def _write(self, details: str) -> None:
        self._log.parent.mkdir(parents=True, exist_ok=True)
        if self._log.exists() and self._log.stat().st_size > _LOG_BYTES:
            self._log.replace(self._log.with_suffix(".old.log"))
        with self._log.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.ctime()}\n{details}\n")


def report_crashes(log: Path) -> None:
    sys.excepthook = _Reporter(log)
