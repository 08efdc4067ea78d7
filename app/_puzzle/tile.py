"""A tile: a real MDI window that the user can neither move, resize nor close."""

from PySide6.QtCore import QEasingCurve, QEvent, QPropertyAnimation, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QMdiSubWindow

from triptych.app._game.board_view import PLAYED_COLOUR
from triptych.app._look.theme import colours
from triptych.app._puzzle.face import close_box, draw_face, face_colours, frame_of

_FLAGS = (
    Qt.WindowType.SubWindow
    | Qt.WindowType.CustomizeWindowHint
    | Qt.WindowType.WindowTitleHint
    | Qt.WindowType.WindowSystemMenuHint
    | Qt.WindowType.WindowCloseButtonHint
)


class Tile(QMdiSubWindow):
    pressed = Signal(int)

    def __init__(self, number: int, hue: str) -> None:
        super().__init__(None, _FLAGS)
        self.number = number
        self._hue = hue
        self._home = False
        self._piece: QImage | None = None
        self._mark: str | None = None
        self._face = QPixmap()
        self._face_key: object = None
        self.slide = QPropertyAnimation(self, b"pos", self)
        self.slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.setWindowTitle(str(number))
        self.setSystemMenu(None)  # type: ignore[arg-type]
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAutoFillBackground(False)
        self.setMouseTracking(False)

    def set_piece(self, piece: QImage | None) -> None:
        self._piece, self._face_key = piece, None
        self.update()

    def set_home(self, home: bool) -> None:
        if home != self._home:
            self._home = home
            self.update()

    def set_mark(self, colour: str | None) -> None:
        if colour != self._mark:
            self._mark = colour
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_close_box = close_box(self.size()).contains(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and not on_close_box:
            self.pressed.emit(self.number)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Fast play would otherwise lose every second click.
        self.mousePressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        self.clearMask()

    def closeEvent(self, event: QEvent) -> None:
        event.ignore()

    def _swallow(self, event: QEvent) -> None:
        """The base class would drag or resize the window, or cut it to its own frame's shape."""

    mouseMoveEvent = mouseReleaseEvent = resizeEvent = _swallow

    def paintEvent(self, event: QPaintEvent) -> None:
        size, scale = self.size(), self.devicePixelRatioF()
        key = (size, scale, self._home, colours())
        if key != self._face_key:
            tones = face_colours(self._hue, self._home)
            self._face, self._face_key = (
                draw_face(self.number, size, scale, tones, self._piece),
                key,
            )
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._face)
            if self._mark is not None:
                self._paint_mark(painter, self._mark)

    def _paint_mark(self, painter: QPainter, colour: str) -> None:
        frame, radius = frame_of(self.size())
        width = min(max(3.0, min(frame.width(), frame.height()) / 26), 6.0)
        ring = frame.adjusted(width / 2 + 1, width / 2 + 1, -width / 2 - 1, -width / 2 - 1)
        dashed = colour == PLAYED_COLOUR
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        edge = QColor("white" if dashed else "#14141e")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for pen in (QPen(edge, width + 2), QPen(QColor(colour), width, style)):
            painter.setPen(pen)
            painter.drawRoundedRect(ring, radius * 0.7, radius * 0.7)
