"""A rail: the window at the desktop's side by which the curtain is moved."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from triptych.app._curtain.desktops.base import Desktop
from triptych.app._curtain.model import Model
from triptych.app._curtain.pane import Pane
from triptych.app._curtain.rail_input import RailInput


class Rail(Pane, RailInput):
    def __init__(self, model: Model, desktop: Desktop, title: str, parent: QWidget) -> None:
        super().__init__(desktop, title, desktop.rail_colour(), parent)
        self.model = model
        model.changed.connect(self._point)
        self._point()

    def paintEvent(self, event: QPaintEvent) -> None:
        """An outline, or a pale rail would be lost on a white page."""
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setPen(Qt.GlobalColor.darkGray)
        painter.drawRect(self.rect().adjusted(0, -1, -1, 1))

    def _point(self) -> None:
        dragging = self.model.state.dragging
        shape = Qt.CursorShape.ClosedHandCursor if dragging else Qt.CursorShape.SizeVerCursor
        if shape != self.cursor().shape():
            self.setCursor(shape)
