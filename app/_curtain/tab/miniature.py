"""A curtain on a little desktop, moved by the same rules as the real one."""

from PySide6.QtCore import QKeyCombination, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QSinglePointEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from triptych.app._curtain.desktops.base import Desktop
from triptych.app._curtain.menu import RailMenu
from triptych.app._curtain.model import Model
from triptych.app._curtain.rail_input import RailInput
from triptych.app._curtain.tab.scene_art import DESKTOP, SCREEN, paint_desktop
from triptych.app._curtain.wording import key_sequence
from triptych.app._look.drawing import blank_pixmap
from triptych.core._curtain.geometry import Stage
from triptych.core._curtain.keys import Action
from triptych.core._curtain.presets import Preset, Setup
from triptych.core._curtain.state import RAIL_OPACITY, Curtain

_CURSOR = 24
_BEZEL, _FOCUS_GAP = 14, 8
# Part of the way down, where each preset shows what it is for.
_POSES = {Preset.CLASSIC: 276, Preset.REVEAL: 354, Preset.BAND: 315}
_PLAIN_KEYS = {
    Qt.Key.Key_Up: Action.STEP_UP,
    Qt.Key.Key_Down: Action.STEP_DOWN,
    Qt.Key.Key_Right: Action.MORE_TRANSPARENT,
    Qt.Key.Key_Left: Action.LESS_TRANSPARENT,
    Qt.Key.Key_Space: Action.TOGGLE,
}


def posed(setup: Setup, composited: bool) -> Curtain:
    stage = Stage(SCREEN, DESKTOP, _CURSOR, composited)
    return Curtain.hung(setup, stage).unrolled_to(_POSES[setup.preset])


class Miniature(RailInput):
    def __init__(self, model: Model, desktop: Desktop, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.model = model
        self._desktop = desktop
        self._backdrop = QPixmap()
        self._menu = RailMenu(model, self)
        self.setObjectName("miniature")
        self.setAccessibleName(self.tr("Miniature curtain"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        model.changed.connect(self.update)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 150)

    def to_widget(self) -> QTransform:
        """From the little screen's coordinates."""
        rim = 2 * (_BEZEL + _FOCUS_GAP + 4)
        scale = min(self.width() / (SCREEN.width + rim), self.height() / (SCREEN.height + rim))
        left = round((self.width() - scale * SCREEN.width) / 2)
        top = round((self.height() - scale * SCREEN.height) / 2)
        return QTransform(scale, 0, 0, scale, left, top)

    def stage_point(self, event: QSinglePointEvent) -> QPointF:
        return self.to_widget().inverted()[0].map(event.position())

    def on_rail(self, point: QPointF) -> bool:
        return any(rail.holds(point.x(), point.y()) for rail in self.model.state.stage.rails)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._point(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._point(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._point(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._menu.open_at(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        pressed = QKeySequence(QKeyCombination(modifiers, Qt.Key(event.key())))
        keys = self.model.state.setup.keys
        action = next((action for action in keys if key_sequence(keys[action]) == pressed), None)
        if not action and not modifiers:
            action = _PLAIN_KEYS.get(Qt.Key(event.key()))
        if action:
            self.model.perform(action)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.drawPixmap(0, 0, self._current_backdrop())
        painter.setTransform(self.to_widget())
        state = self.model.state
        shade = QColor(state.setup.colour) if state.setup.colour else self._desktop.menu_colour()
        painter.setOpacity(state.opacity)
        for rect in state.shades:
            painter.fillRect(*rect, shade)
        painter.setOpacity(1)
        if state.blackout:
            painter.fillRect(*SCREEN, Qt.GlobalColor.black)
        painter.setOpacity(RAIL_OPACITY if state.stage.composited else 1)
        for rect in state.stage.rails:
            painter.fillRect(*rect, self._desktop.rail_colour())
        painter.setOpacity(1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_handles(painter)
        if self.hasFocus():
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(self.palette().highlight(), 2 / self.to_widget().m11()))
            _draw_frame(painter, _BEZEL + _FOCUS_GAP)

    def _paint_handles(self, painter: QPainter) -> None:
        """Marks the edge, which is faint where a pale curtain lies over a white slide."""
        state, accent = self.model.state, self.palette().highlight()
        left, right = state.stage.rails
        if state.setup.preset is Preset.CLASSIC and not state.blackout:
            painter.setPen(QPen(accent, 2))
            painter.drawLine(left.right, state.edge, right.x, state.edge)
        y = max(24, min(state.edge, DESKTOP.bottom - 24))
        for rail in (left, right):
            x = rail.x + rail.width / 2
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(accent)
            painter.drawRoundedRect(QRectF(x - 18, y - 24, 36, 48), 10, 10)
            painter.setBrush(self.palette().highlightedText())
            for way in (-1, 1):
                base, tip = y + 4 * way, QPointF(x, y + 15 * way)
                painter.drawPolygon([QPointF(x - 9, base), QPointF(x + 9, base), tip])

    def _current_backdrop(self) -> QPixmap:
        ratio = self.devicePixelRatio()
        if self._backdrop.size() != self.size() * ratio:
            self._backdrop = blank_pixmap(self.size(), ratio)
            with QPainter(self._backdrop) as painter:
                hint = QPainter.RenderHint
                painter.setRenderHints(hint.Antialiasing | hint.SmoothPixmapTransform)
                painter.setTransform(self.to_widget())
                painter.setPen(QPen(QColor("#4a5163"), 2))
                painter.setBrush(QColor("#12151d"))
                _draw_frame(painter, _BEZEL)
                paint_desktop(painter)
        return self._backdrop

    def _point(self, event: QMouseEvent) -> None:
        state, point = self.model.state, self.stage_point(event)
        on_shade = any(shade.holds(point.x(), point.y()) for shade in state.shades)
        if state.dragging:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif self.on_rail(point):
            self.setCursor(Qt.CursorShape.SizeVerCursor)
        elif state.blackout or (on_shade and not state.passes_clicks):
            self.setCursor(Qt.CursorShape.ForbiddenCursor)
        else:
            self.unsetCursor()


def _draw_frame(painter: QPainter, margin: int) -> None:
    frame = QRectF(*SCREEN).adjusted(-margin, -margin, margin, margin)
    painter.drawRoundedRect(frame, margin + 4, margin + 4)
