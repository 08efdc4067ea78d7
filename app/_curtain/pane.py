"""The curtain's plain, frameless windows."""

from PySide6.QtCore import QByteArray, QEvent, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QContextMenuEvent,
    QMoveEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from triptych.app._curtain.desktops.base import Desktop

_Type = Qt.WindowType
_PASSIVE = _Type.Tool | _Type.FramelessWindowHint | _Type.WindowDoesNotAcceptFocus

# Above everything, a full-screen window too. No window manager sees it.
OVERLAY = _PASSIVE | _Type.WindowStaysOnTopHint | _Type.X11BypassWindowManagerHint
# The one entry in the taskbar. The hints give it a system menu on Windows.
_LISTED = (
    _Type.Window
    | _Type.FramelessWindowHint
    | _Type.WindowSystemMenuHint
    | _Type.WindowMinimizeButtonHint
    | _Type.WindowCloseButtonHint
)

_UNLIMITED = (1 << 24) - 1
_SETTLE_MS, _LONGEST_SETTLE_MS = 100, 5000


class Pane(QWidget):
    """An overlay of one colour."""

    menu_wanted = Signal(QPoint)

    def __init__(
        self,
        desktop: Desktop,
        title: str,
        colour: QColor,
        parent: QWidget | None,
        flags: Qt.WindowType = OVERLAY,
    ) -> None:
        self._desktop = desktop
        super().__init__(parent, flags | _Type.NoDropShadowWindowHint)
        self._passes_clicks = False
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self._fill = QColor(colour)
        self._opacity = 1.0
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground, not desktop.fades_windows)
        self.setCursor(Qt.CursorShape.ForbiddenCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self._adopted = False

    def place(self, rect: QRect) -> None:
        if rect != self.geometry():
            self.setGeometry(rect)
        # Not sooner: weston keeps a window where it was when it was made.
        if not self._adopted:
            self._adopted = True
            self.adopt()
            self._desktop.prefill(self, self._fill)

    def adopt(self) -> None:
        self._desktop.adopt_overlay(self)

    def tint(self, opacity: float, passes_clicks: bool) -> None:
        if opacity != self._opacity:
            self._opacity = opacity
            if self._desktop.fades_windows:
                self.setWindowOpacity(opacity)
            else:
                self._fill.setAlphaF(opacity)
                self._desktop.prefill(self, self._fill)
                self.update()
        if passes_clicks != self._passes_clicks:
            self._passes_clicks = passes_clicks
            self.winId()
            self._desktop.pass_clicks(self, passes_clicks)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(event.rect(), self._fill)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def nativeEvent(
        self, kind: QByteArray | bytes | bytearray | memoryview, message: int
    ) -> object:
        result = self._desktop.answer(int(message))
        return result is not None, result or 0


class ManagedPane(Pane):
    """Stacks among other programs' windows. Without a parent, it is the taskbar's entry."""

    closed = Signal()
    minimised = Signal(bool)

    def __init__(
        self, desktop: Desktop, title: str, colour: QColor, parent: QWidget | None = None
    ) -> None:
        super().__init__(desktop, title, colour, parent, _PASSIVE if parent else _LISTED)
        self._wanted = QRect()
        self._refused = QRect()
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._settle)

    def adopt(self) -> None:
        self._desktop.adopt_managed(self, listed=self.parent() is None)

    def place(self, rect: QRect) -> None:
        if rect == self._wanted:
            return
        self._wanted = rect
        if self.isVisible():
            # Free for the moment: changing a fixed size and then the place would be two steps.
            self.setMinimumSize(1, 1)
            self.setMaximumSize(_UNLIMITED, _UNLIMITED)
            self.setGeometry(rect)
            self._settling.start(_SETTLE_MS)
        else:
            self._settle()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._displaced()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._displaced()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.minimised.emit(self.isMinimized())
            self._displaced()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _displaced(self) -> None:
        """The window manager's own Move and Alt+drag cannot be refused, only undone."""
        if self.geometry() != self._wanted:
            # Ask less and less often of a manager that keeps giving the same answer.
            again = self.geometry() == self._refused
            self._refused = self.geometry()
            longer = min(2 * self._settling.interval(), _LONGEST_SETTLE_MS)
            self._settling.start(longer if again else _SETTLE_MS)

    def _settle(self) -> None:
        if self.isMinimized():
            return
        if self.isMaximized() or self.isFullScreen():
            self.showNormal()
        self.setFixedSize(self._wanted.size())
        super().place(self._wanted)
