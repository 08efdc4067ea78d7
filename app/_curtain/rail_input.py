"""What the mouse does on a rail, be it a real one or the miniature's."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QSinglePointEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from triptych.app._curtain.model import Model

_NOTCH = 120  # Qt's angle for one notch of a wheel


class RailInput(QWidget):
    model: Model

    def stage_point(self, event: QSinglePointEvent) -> QPointF:
        return event.globalPosition()

    def on_rail(self, point: QPointF) -> bool:
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (y := self._left_on_rail(event)) is not None:
            self.model.set(self.model.state.gripped_at(y))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (y := self._left_on_rail(event)) is not None:
            self.model.set(self.model.state.unrolled_to(y).gripped_at(y))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        state, point = self.model.state, self.stage_point(event)
        if not event.buttons() & Qt.MouseButton.LeftButton:
            state = state.released()  # a menu or another program took the release
        self.model.set(state.pointer_at(point.x(), point.y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.model.set(self.model.state.released())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.on_rail(self.stage_point(event)):
            self.model.set(self.model.state.wheeled(event.angleDelta().y() / _NOTCH))

    def _left_on_rail(self, event: QMouseEvent) -> float | None:
        point = self.stage_point(event)
        left = event.button() == Qt.MouseButton.LeftButton
        return point.y() if left and self.on_rail(point) else None
