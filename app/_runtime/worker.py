"""Slow work, kept off the GUI thread."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal

from triptych.core._problems import ProblemError

_Result = TypeVar("_Result")


class Worker(QObject):
    """Runs jobs one after another, and hands their results to the GUI thread."""

    failed = Signal(object)  # a ProblemError
    _call_back = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = QThreadPool(self, maxThreadCount=1)
        self._closed = False
        self._call_back.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def run(
        self, job: Callable[[], _Result], then: Callable[[_Result], None] | None = None
    ) -> None:
        def work() -> None:
            try:
                result = job()
            except Exception as error:
                self._call_back.emit(partial(self._fail, error))
            else:
                if then is not None:
                    self._call_back.emit(partial(then, result))

        self._pool.start(work)

    def wait(self, milliseconds: int = -1) -> None:
        self._pool.waitForDone(milliseconds)

    def close(self) -> None:
        """Finishes the jobs, and drops their results."""
        self._closed = True
        self.wait()

    def _call(self, callback: Callable[[], None]) -> None:
        if not self._closed:
            callback()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, ProblemError):
            raise error
        self.failed.emit(error)
