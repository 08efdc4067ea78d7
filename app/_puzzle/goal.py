"""A small picture of the solved puzzle, which shows how many tiles are home."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from triptych.app._look.drawing import bold_font, cropped_to_fill, mix
from triptych.app._look.theme import colours
from triptych.app._puzzle.face import ROW_HUES
from triptych.core._puzzle.board import PuzzleBoard

_LEAST_LEGIBLE = 20


class Goal(QWidget):
    def __init__(self, area: QWidget) -> None:
        super().__init__()
        self._area = area
        self._board = PuzzleBoard.solved(2, 2)
        self._picture = QImage()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_board(self, board: PuzzleBoard) -> None:
        self._board = board
        if self._picture.isNull():
            self.update()

    def show_picture(self, picture: QImage) -> None:
        self._picture = picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        board = self._board
        shape = QSizeF(board.width, board.height)
        if not self._picture.isNull():
            shape = self._area.size().toSizeF()
        space = QRectF(self.rect())
        space.setSize(shape.scaled(space.size(), Qt.AspectRatioMode.KeepAspectRatio))
        space.moveLeft((self.width() - space.width()) // 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._picture.isNull():
                self._paint_order(painter, space)
            else:
                pixels = (space.size() * self.devicePixelRatioF()).toSize()
                painter.drawImage(space, cropped_to_fill(self._picture, pixels))

    def _paint_order(self, painter: QPainter, space: QRectF) -> None:
        board, theme = self._board, colours()
        side = space.width() / board.width
        painter.setFont(bold_font(min(side * 0.42, 17)))
        for cell, number in enumerate(board.cells[:-1]):
            row, column = divmod(cell, board.width)
            box = QRectF(space.left() + column * side, row * side, side, side)
            box.adjust(1.5, 1.5, -1.5, -1.5)
            home = number == cell + 1
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(mix(theme.card, ROW_HUES[row], 1 if home else 0.17))
            painter.drawRoundedRect(box, min(side / 6, 8), min(side / 6, 8))
            if side >= _LEAST_LEGIBLE:
                painter.setPen(QColor("white" if home else theme.muted))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(cell + 1))
