"""Makes the reading band follow the pointer, which is over other programs' windows."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from triptych.app._curtain.model import Model

_MOVING_MS, _RESTING_MS = 12, 100
_LOOKS_BEFORE_REST = 80


class Follower(QObject):
    """Looks often while the pointer moves and seldom while it rests, to cost nothing then."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._model = model
        self._seen = QCursor.pos()
        self._still = 0
        self._timer = QTimer(self, interval=_RESTING_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()

    def _look(self) -> None:
        point = QCursor.pos()
        if point == self._seen:
            self._still += 1
            if self._still == _LOOKS_BEFORE_REST:
                self._timer.setInterval(_RESTING_MS)
            return
        self._seen, self._still = point, 0
        self._timer.setInterval(_MOVING_MS)
        if self._model.state.follows and not QApplication.activePopupWidget():
            self._model.set(self._model.state.pointer_at(point.x(), point.y()))
