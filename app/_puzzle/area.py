"""The puzzle's board: an MDI area whose windows are the tiles."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEvent, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QFrame, QMdiArea, QWidget

from triptych.app._game.board_view import BOARD_RADIUS, HINT_COLOUR, PLAYED_COLOUR
from triptych.app._game.wording import place_text
from triptych.app._look.drawing import cropped_to_fill
from triptych.app._look.theme import colours
from triptych.app._puzzle.face import ROW_HUES
from triptych.app._puzzle.tile import Tile
from triptych.app._settings.settings import Settings
from triptych.core._games import Board
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._puzzle.geometry import TileLayout

_SLIDE_MS = 130
_SHUFFLE_MS = 260
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
# Left alone, these would cycle the windows or switch the tabs.
_MDI_KEYS = ("Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+Shift+Backtab", "Ctrl+F6", "Ctrl+Shift+F6")


class PuzzleArea(QMdiArea):
    chosen = Signal(int)
    rested = Signal()

    def __init__(self, settings: Settings, find_picture: Callable[[str], QImage]) -> None:
        super().__init__()
        self._settings = settings
        self._find_picture = find_picture
        self._board = PuzzleBoard.solved(2, 2)
        self._tiles: dict[int, Tile] = {}
        self._picture = QImage()
        self._last_piece: QImage | None = None  # fills the gap of a solved picture
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setViewport(QWidget())
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        self.setAccessibleName(self.tr("Puzzle board"))
        self.setAccessibleDescription(self.tr("The arrow keys slide a tile into the gap."))
        for keys in _MDI_KEYS:
            QShortcut(QKeySequence(keys), self)

    @property
    def moving(self) -> bool:
        running = QAbstractAnimation.State.Running
        return any(tile.slide.state() == running for tile in self._tiles.values())

    def deal(self, board: Board, picture: str) -> None:
        assert isinstance(board, PuzzleBoard)
        same_shape = (board.width, board.height) == (self._board.width, self._board.height)
        self._picture = self._find_picture(picture)
        if not (same_shape and self._tiles):
            self._make_tiles(PuzzleBoard.solved(board.width, board.height))
        self._lay_out()
        self.jump(board)

    def step(self, before: Board, move: int, after: Board, forwards: bool) -> None:
        # Earlier slides end at once, so that the next click finds each tile where it belongs.
        self._settle()
        self._go_to(after if forwards else before, _SLIDE_MS)

    def jump(self, board: Board) -> None:
        self._go_to(board, _SHUFFLE_MS)

    def mark(self, best: int | None, played: int | None = None) -> None:
        marks = {played: PLAYED_COLOUR, best: HINT_COLOUR}
        for number, tile in self._tiles.items():
            tile.set_mark(marks.get(number))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if not (plain and event.key() in _ARROWS):
            event.ignore()
        elif tile := self._board.tile_sliding(*_ARROWS[event.key()]):
            self.chosen.emit(tile)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click can be quicker than the tile that is on its way to that place."""
        point = event.position().toPoint()
        cell = self._grid().cell_at(point.x(), point.y())
        if event.button() == Qt.MouseButton.LeftButton and cell is not None:
            self.chosen.emit(self._board.cells[cell])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._lay_out()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().well))
            painter.drawRoundedRect(QRectF(self.viewport().rect()), BOARD_RADIUS, BOARD_RADIUS)
            if self._last_piece is not None and self._board.finished:
                painter.drawImage(self._cell_rect(self._board.gap), self._last_piece)

    def _grid(self) -> TileLayout:
        size = self.viewport().size()
        return TileLayout(self._board.width, self._board.height, size.width(), size.height())

    def _cell_rect(self, cell: int) -> QRect:
        grid = self._grid()
        return QRect(QPoint(*grid.corner(cell)), QSize(*grid.tile_size))

    def _make_tiles(self, board: PuzzleBoard) -> None:
        # MDI windows take the focus as they come and go.
        focused = self.window().focusWidget()
        for tile in self._tiles.values():
            tile.slide.stop()
            tile.setFocusProxy(None)  # type: ignore[arg-type]
            self.removeSubWindow(tile)
            tile.deleteLater()
        self._board = board
        self._tiles = {}
        for number in board.cells[:-1]:
            self._tiles[number] = tile = Tile(number, ROW_HUES[(number - 1) // board.width])
            tile.pressed.connect(self._choose)
            tile.slide.finished.connect(self._notice_rest)
            self.addSubWindow(tile, tile.windowFlags())
            tile.setFocusProxy(self)
            tile.setGeometry(self._cell_rect(number - 1))
            tile.show()
        if focused is not None:
            focused.setFocus()

    def _choose(self, number: int) -> None:
        self.setFocus()
        self.chosen.emit(number)

    def _lay_out(self) -> None:
        was_moving = self.moving
        size = QSize(*self._grid().tile_size)
        pieces = self._cut_picture()
        self._last_piece = pieces.get(len(self._board.cells))
        for number, tile in self._tiles.items():
            tile.setFixedSize(size)
            tile.set_piece(pieces.get(number))
        self._settle()
        self.viewport().update()
        if was_moving:
            self.rested.emit()

    def _cut_picture(self) -> dict[int, QImage]:
        """Each tile's piece, by its number."""
        if self._picture.isNull():
            return {}
        scale = self.devicePixelRatioF()
        whole = cropped_to_fill(self._picture, self.viewport().size() * scale)
        homes = (self._cell_rect(cell) for cell in range(len(self._board.cells)))
        return {
            number: whole.copy(QRect(home.topLeft() * scale, home.size() * scale))
            for number, home in enumerate(homes, 1)
        }

    def _settle(self) -> None:
        grid = self._grid()
        for cell, number in enumerate(self._board.cells):
            if tile := self._tiles.get(number):
                tile.slide.stop()
                tile.move(*grid.corner(cell))

    def _go_to(self, board: Board, milliseconds: int) -> None:
        assert isinstance(board, PuzzleBoard)
        self._board = board
        self.mark(None)
        grid, animated = self._grid(), self._settings.motion and self.isVisible()
        for cell, number in enumerate(board.cells):
            if tile := self._tiles.get(number):
                tile.slide.stop()
                tile.set_home(number == cell + 1)
                tile.setAccessibleDescription(place_text(cell, board.width))
                target = QPoint(*grid.corner(cell))
                if animated and tile.pos() != target:
                    tile.slide.setStartValue(tile.pos())
                    tile.slide.setEndValue(target)
                    tile.slide.setDuration(milliseconds)
                    tile.slide.start()
                else:
                    tile.move(target)
        if self._last_piece is not None:
            self.viewport().update()
        self._notice_rest()

    def _notice_rest(self) -> None:
        if not self.moving:
            self.rested.emit()
