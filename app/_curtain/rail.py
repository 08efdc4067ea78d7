"""A rail, or the small grip that it shrinks to: the window by which the curtain is moved."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from triptych.app._curtain.desktops.base import Desktop
from triptych.app._curtain.hand import Part
from triptych.app._curtain.model import Model
from triptych.app._curtain.painting import (
    GRIP_COLOUR,
    RAIL_OPACITY,
    grip_outline,
    paint_grip_dots,
)
from triptych.app._curtain.pane import Pane

_GRIP_OPACITY = 0.7


class Rail(Pane):
    def __init__(self, model: Model, desktop: Desktop, title: str, parent: QWidget) -> None:
        super().__init__(model, desktop, title, parent, Part.GRIP)
        self._rail_colour = desktop.rail_colour()
        self._form = True, QSize()

    def stand(self, rect: QRect, full: bool) -> None:
        self.place(rect)
        if full:
            self.fill(self._rail_colour, RAIL_OPACITY, passes_clicks=False)
        else:
            self.fill(GRIP_COLOUR, _GRIP_OPACITY, passes_clicks=False)
        if self._form != (form := (full, rect.size())):
            self._form = form
            outline = grip_outline(QRectF(self.rect())).toFillPolygon().toPolygon()
            self.setMask(QRegion() if full else QRegion(outline))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            if self._form[0]:
                # An outline, or a pale rail would be lost on a white page.
                painter.setPen(Qt.GlobalColor.darkGray)
                painter.drawRect(self.rect().adjusted(0, -1, -1, 1))
            else:
                paint_grip_dots(painter, QRectF(self.rect()))
