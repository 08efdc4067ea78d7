"""What is drawn around the stones: outlines of moves, the keyboard's cursor, and points."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QPropertyAnimation, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QGraphicsPathItem,
    QGraphicsPixmapItem,
    QGraphicsScene,
    QGraphicsWidget,
)

from triptych.app._drawing import blank_pixmap, bold_font
from triptych.core._stones.geometry import Grid

_RISE_MS = 650


class Outline:
    """A rounded border around some cells, with a glow inside it."""

    def __init__(
        self, scene: QGraphicsScene, colour: str, glow: int, width: float, dashed: bool = False
    ) -> None:
        self._item = QGraphicsPathItem()
        fill = QColor(colour)
        fill.setAlpha(glow)
        self._item.setBrush(fill)
        style = Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine
        self._item.setPen(QPen(QColor(colour), width, style))
        self._item.setZValue(-1)
        self._shown: object = None
        scene.addItem(self._item)

    def surround(self, cells: Collection[int], grid: Grid) -> None:
        if (cells, grid) != self._shown:
            self._shown = cells, grid
            self._item.setPath(border_of(cells, grid))


def border_of(cells: Collection[int], grid: Grid) -> QPainterPath:
    squares = QPainterPath()
    for cell in cells:
        row, column = divmod(cell, grid.columns)
        squares.addRect(column, row, 1, 1)
    origin, border = QPointF(grid.left, grid.top), QPainterPath()
    for polygon in squares.simplified().toSubpathPolygons():
        corners = [origin + polygon.at(index) * grid.side for index in range(polygon.size() - 1)]
        for index, corner in enumerate(corners):
            ends = corners[index - 1] - corner, corners[(index + 1) % len(corners)] - corner
            start, end = (corner + way * (grid.side / 4 / way.manhattanLength()) for way in ends)
            (border.lineTo if index else border.moveTo)(start)
            border.quadTo(corner, end)
        border.closeSubpath()
    return border


class Badge:
    """A move's points, in a pill at the top of a stone."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._item = QGraphicsWidget()
        self._item.setZValue(2)
        self._item.setOpacity(0)
        self._face = QGraphicsPixmapItem(self._item)
        self._rise = QPropertyAnimation(self._item, b"y", self._item)
        self._fade = QPropertyAnimation(self._item, b"opacity", self._item)
        self._rise.setDuration(_RISE_MS)
        self._fade.setDuration(_RISE_MS)
        self._fade.setKeyValues([(0.0, 1.0), (0.5, 1.0), (1.0, 0.0)])
        scene.addItem(self._item)

    def show(self, points: int, cell: int, grid: Grid, scale: float) -> None:
        self.hide()
        text, font = f"+{points}", bold_font(min(max(grid.side * 0.27, 12), 22))
        metrics = QFontMetrics(font)
        size = QSize(metrics.horizontalAdvance(text) + metrics.height(), metrics.height() + 4)
        face, pill = (
            blank_pixmap(size, scale),
            QRectF(0.5, 0.5, size.width() - 1, size.height() - 1),
        )
        with QPainter(face) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.GlobalColor.white)
            painter.setBrush(QColor(14, 16, 30, 235))
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
            painter.setFont(font)
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)
        self._face.setPixmap(face)
        left, top = grid.corner(cell)
        x = round(left + (grid.side - size.width()) / 2)
        self._item.setPos(max(0, x), max(0, round(top - size.height() * 0.7)))
        self._item.setOpacity(1)

    def float_away(self, distance: float) -> None:
        self._rise.setStartValue(self._item.y())
        self._rise.setEndValue(self._item.y() - distance)
        self._rise.start()
        self._fade.start()

    def hide(self) -> None:
        self._rise.stop()
        self._fade.stop()
        self._item.setOpacity(0)
