"""A game's toolbar, with the actions and keys that both games have."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton

from triptych.app._look.icons import ICON_SIZE, line_icon

_Key = QKeySequence.StandardKey


class GameToolbar(QToolBar):
    def __init__(self) -> None:
        super().__init__()
        self._full_width = 0
        self.setIconSize(ICON_SIZE)
        self.setAccessibleName(self.tr("Commands"))
        self._icons: dict[QAction, str] = {}

        self.undo = self._action("undo", self.tr("Undo"), _Key.Undo)
        self.redo = self._action("redo", self.tr("Redo"), _Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self.restart = self._action("restart", self.tr("Restart"), "Ctrl+R")
        self.hint = self._action("hint", self.tr("Hint"), "H", "Ctrl+H")
        self.show_me = self._action("play", self.tr("Show me"), "Ctrl+G")
        self.show_me.setCheckable(True)
        self.review = self._action("review", self.tr("Review"), "Ctrl+E")
        self.custom = self._action("custom", self.tr("Custom game…"), "Ctrl+Shift+N")
        self.daily = self._action("daily", self.tr("Daily board"), "Ctrl+D")
        self.recent = self._action("recent", self.tr("Recent games…"), "Ctrl+Shift+R")
        self.records = self._action("records", self.tr("Records…"), "Ctrl+B")
        self.copy = self._action("copy", self.tr("Copy code"), _Key.Copy)
        self.paste = self._action("paste", self.tr("Open from clipboard"), _Key.Paste)
        self.open = self._action("open", self.tr("Open file…"), "Ctrl+O")

        self._menu = menu = QMenu(self)
        menu.addActions([self.custom, self.daily, self.recent, self.records])
        menu.addSeparator()
        menu.addActions([self.copy, self.paste, self.open])
        menu.aboutToShow.connect(self._draw_menu_icons)
        more = self._action("more", self.tr("More"))
        more.setMenu(menu)

        self.buttons: dict[QAction, QToolButton] = {}
        self._add_buttons(self.undo, self.redo, self.restart)
        self.addSeparator()
        self._add_buttons(self.hint, self.show_me, self.review)
        self.addSeparator()
        self._add_buttons(more)
        self._draw_icons(self.buttons)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self.isVisible():
            self._draw_icons(self.buttons)

    def showEvent(self, event: QShowEvent) -> None:
        self._draw_icons(self.buttons)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where a large font meets a narrow window, the texts give way rather than the buttons."""
        self._full_width = self._full_width or self.sizeHint().width()
        style = Qt.ToolButtonStyle
        fits = self.width() >= self._full_width
        for tool in self.buttons.values():
            tool.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if fits else style.ToolButtonIconOnly
            )

    def _add_buttons(self, *actions: QAction) -> None:
        for action in actions:
            self.buttons[action] = tool = QToolButton()
            tool.setDefaultAction(action)
            tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            tool.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            self.addWidget(tool)

    def _action(self, icon: str, text: str, *keys: _Key | str) -> QAction:
        action = QAction(text, self)
        action.setObjectName(icon)
        # A key that stands twice would be ambiguous, and so do nothing.
        sequences: list[QKeySequence] = []
        for key in keys:
            bound = QKeySequence.keyBindings(key) if isinstance(key, _Key) else [QKeySequence(key)]
            sequences += [sequence for sequence in bound if sequence not in sequences]
        action.setShortcuts(sequences)
        action.setAutoRepeat(icon in ("undo", "redo"))
        if sequences:
            native = sequences[0].toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{text} ({native})")
        self._icons[action] = icon
        return action

    def _draw_menu_icons(self) -> None:
        self._draw_icons(self._menu.actions())

    def _draw_icons(self, actions: Iterable[QAction]) -> None:
        for action in actions:
            if name := self._icons.get(action):
                action.setIcon(line_icon(name, self.devicePixelRatioF()))
