"""The picture behind the stones, with the plate of smoked glass that they lie on."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPen, QPixmap

from triptych.app._game.board_view import BOARD_RADIUS
from triptych.app._look.drawing import blank_pixmap, cropped_to_fill
from triptych.core._stones.geometry import CellLayout


def draw_backdrop(picture: QImage, layout: CellLayout, size: QSize, scale: float) -> QPixmap:
    backdrop = blank_pixmap(size, scale)
    whole = QRectF(0, 0, size.width(), size.height())
    board = QRectF(layout.left, layout.top, layout.side * layout.columns, layout.side * layout.rows)
    rim = max(4.0, min(layout.side / 7, 10.0))
    with QPainter(backdrop) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.black)
        painter.drawRoundedRect(whole, BOARD_RADIUS, BOARD_RADIUS)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.drawImage(whole, cropped_to_fill(picture, backdrop.size()))

        plate = board.adjusted(-rim, -rim, rim, rim)
        edge = QLinearGradient(plate.topLeft(), plate.bottomLeft())
        edge.setStops([(0.0, QColor(255, 255, 255, 110)), (1.0, QColor(255, 255, 255, 35))])
        painter.setPen(QPen(edge, 1.2))
        painter.setBrush(QColor(8, 10, 22, 172))
        painter.drawRoundedRect(plate, 1.6 * rim, 1.6 * rim)

        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(255, 255, 255, 11))
        for cell in range(layout.columns * layout.rows):
            if sum(divmod(cell, layout.columns)) % 2:
                square = QRectF(*layout.corner(cell), layout.side, layout.side)
                painter.drawRoundedRect(square, rim * 0.7, rim * 0.7)
    return backdrop
