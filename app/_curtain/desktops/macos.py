"""The curtain on macOS. Never run there: its tests use a stand-in for quickmachotkey."""

from typing import Any

import quickmachotkey
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget
from quickmachotkey import constants

from triptych.app._curtain.desktops.base import Binding, Desktop, Hotkeys
from triptych.core._curtain.keys import Action, Chord

# Qt calls the Command key Ctrl, and the Control key Meta.
_MODIFIERS = {"Ctrl": "cmdKey", "Meta": "controlKey", "Alt": "optionKey", "Shift": "shiftKey"}
_RENAMED = {
    "Up": "UpArrow",
    "Down": "DownArrow",
    "Left": "LeftArrow",
    "Right": "RightArrow",
    "PgUp": "PageUp",
    "PgDown": "PageDown",
    "Esc": "Escape",
    "Backspace": "Delete",
    "Del": "ForwardDelete",
    "Backtab": "Tab",
    "Enter": "KeypadEnter",
    "-": "Minus",
    "=": "Equal",
    "[": "LeftBracket",
    "]": "RightBracket",
    "\\": "Backslash",
    ";": "Semicolon",
    "'": "Quote",
    ",": "Comma",
    ".": "Period",
    "/": "Slash",
    "`": "Grave",
}


class MacHotkeys(Hotkeys):
    """quickmachotkey does not report a failed registration, so no key counts as taken."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._registered: dict[Action, Any] = {}

    def describe(self) -> str:
        return "Carbon hot keys, through quickmachotkey"

    def register(self, action: Action, chord: Chord) -> Binding:
        name = _RENAMED.get(chord.key, chord.key)
        code = getattr(constants, f"kVK_{name}", getattr(constants, f"kVK_ANSI_{name}", None))
        if code is None:
            return Binding.UNKNOWN
        mask = quickmachotkey.mask(*(getattr(constants, _MODIFIERS[m]) for m in chord.modifiers))
        register = quickmachotkey.quickHotKey(virtualKey=code, modifierMask=mask)
        self._registered[action] = register(lambda: self.triggered.emit(action))
        return Binding.HELD

    def unregister(self, action: Action) -> None:
        self._registered.pop(action).unregister()


class MacDesktop(Desktop):
    name = "macOS"

    def hotkeys(self) -> Hotkeys:
        return MacHotkeys(self)

    def adopt_overlay(self, window: QWidget) -> None:
        # Tool windows would vanish whenever another application is active.
        window.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)

    def adopt_managed(self, window: QWidget, listed: bool) -> None:
        if not listed:
            self.adopt_overlay(window)
