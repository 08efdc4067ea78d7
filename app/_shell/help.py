"""F1: each tab's rules in short, with a picture and the keys."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeySequence, QPixmap
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QTabWidget, QVBoxLayout, QWidget

from triptych.app._look.dialog import Dialog
from triptych.app._look.widgets import label
from triptych.app._shell.help_pictures import curtain_picture, puzzle_picture, stones_picture

_Keys = list[tuple[str, str]]


def _native(*keys: str) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    return ", ".join(QKeySequence(key).toString(native) for key in keys)


class HelpDialog(Dialog):
    def __init__(self, tab: int, parent: QWidget) -> None:
        super().__init__(QCoreApplication.translate("HelpDialog", "Help"), parent)
        scale = self.devicePixelRatioF()
        tabs = QTabWidget()
        tabs.addTab(self._puzzle_page(puzzle_picture(scale)), self.tr("Puzzle"))
        tabs.addTab(self._curtain_page(curtain_picture(scale)), self.tr("Curtain"))
        tabs.addTab(self._stones_page(stones_picture(scale)), self.tr("Stones"))
        tabs.setCurrentIndex(tab)
        self.body.addWidget(tabs)
        self.resize(740, 470)

    def _puzzle_page(self, picture: QPixmap) -> QWidget:
        rules = self.tr(
            "Put the windows in order, row by row from the top left, with the gap last. "
            "Click a window beside the gap to slide it there. A title bar's colour tells "
            "which row the window belongs in.\n\n"
            "Every move is saved. A game with undo or the coach's help ranks below those without."
        )
        keys = [("← ↑ ↓ →", self.tr("Slide a tile")), ("Alt+G", self.tr("The Game menu"))]
        return _page(picture, rules, keys + self._game_keys())

    def _stones_page(self, picture: QPixmap) -> QWidget:
        rules = self.tr(
            "Click a stone to take it, with the stones of its colour that reach it in an unbroken "
            "run along its row or column. A lone stone stays. The rest fall, and the game ends "
            "when no move is left.\n\n"
            "k stones score k² points, so build long runs. Other rule sets take whole connected "
            "groups; the line beside the board states the rule in force."
        )
        keys = [
            ("← ↑ ↓ →", self.tr("Move the cursor")),
            (_native("Space", "Enter"), self.tr("Take stones")),
        ]
        return _page(picture, rules, keys + self._game_keys())

    def _curtain_page(self, picture: QPixmap) -> QWidget:
        rules = self.tr(
            "The curtain is a shade over your real desktop, with a rail at each side. Drag on a "
            "rail to move its edge, or double-click a rail to send the edge there.\n\n"
            "This window hides while the curtain is up. Right-click a rail to lift or close the "
            "curtain. The tab lists every key, and lets you change them."
        )
        keys = [
            (_native("Ctrl+Shift+Up"), self.tr("More transparent")),
            (_native("Ctrl+Shift+Down"), self.tr("Less transparent")),
            (_native("Alt+Space"), self.tr("The curtain's system menu")),
        ]
        return _page(picture, rules, keys + self._window_keys())

    def _game_keys(self) -> _Keys:
        return [
            (_native("Ctrl+N"), self.tr("New game")),
            (_native("Ctrl+Shift+N"), self.tr("Custom game")),
            (_native("Ctrl+Z", "Ctrl+Y"), self.tr("Undo, redo")),
            (_native("Ctrl+R"), self.tr("Restart")),
            (_native("H", "Ctrl+G"), self.tr("Hint, show me")),
            (_native("Ctrl+E"), self.tr("Review")),
            (_native("Ctrl+C", "Ctrl+V"), self.tr("Copy or open a code")),
            (_native("Ctrl+D"), self.tr("Daily board")),
            *self._window_keys(),
        ]

    def _window_keys(self) -> _Keys:
        return [
            (_native("Alt+1") + ", 2, 3", self.tr("Tabs")),
            (_native("Ctrl+,"), self.tr("Settings")),
        ]


def _page(picture: QPixmap, rules: str, keys: _Keys) -> QWidget:
    page = QWidget()
    text = label(rules, wrap=True)
    # So that a screen reader's user can reach it.
    text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    top = QHBoxLayout()
    top.setSpacing(18)
    top.addWidget(QLabel(pixmap=picture))
    top.addWidget(text, 1)
    table = QGridLayout()
    table.setHorizontalSpacing(14)
    for index, (key, meaning) in enumerate(keys):
        row, half = divmod(index, 2)
        table.addWidget(label(key, "heading"), row, 2 * half)
        table.addWidget(label(meaning, "muted"), row, 2 * half + 1)
        table.setColumnStretch(2 * half + 1, 1)
    column = QVBoxLayout(page)
    column.setContentsMargins(4, 14, 4, 0)
    column.addLayout(top)
    column.addSpacing(10)
    column.addLayout(table)
    column.addStretch(1)
    return page
