"""The curtain on Windows."""

import ctypes
import sys
from ctypes import wintypes

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QScreen

from triptych.app._curtain.desktops.base import Binding, Desktop, Hotkeys, NativeFilter
from triptych.core._curtain.keys import Action, Chord

assert sys.platform == "win32"

_WM_MOUSEACTIVATE, _MA_NOACTIVATE = 0x21, 3
_WM_HOTKEY = 0x312
_MODIFIERS = {"Alt": 1, "Ctrl": 2, "Shift": 4, "Meta": 8}
_MOD_NOREPEAT = 0x4000
_SM_CXCURSOR = 13
_COLOR_SCROLLBAR, _COLOR_MENU = 0, 4
_EVENT_SYSTEM_FOREGROUND = 3
_VIRTUAL_KEYS = {
    "Backspace": 0x08,
    "Tab": 0x09,
    "Backtab": 0x09,
    "Return": 0x0D,
    "Enter": 0x0D,
    "Pause": 0x13,
    "Esc": 0x1B,
    "Print": 0x2C,
    "Ins": 0x2D,
    "Del": 0x2E,
    "Menu": 0x5D,
    "Media Next": 0xB0,
    "Media Previous": 0xB1,
    "Media Stop": 0xB2,
    "Media Play": 0xB3,
}
_IN_ORDER = ("Space", "PgUp", "PgDown", "End", "Home", "Left", "Up", "Right", "Down")
_VIRTUAL_KEYS |= {name: code for code, name in enumerate(_IN_ORDER, 0x20)}
_VIRTUAL_KEYS |= {f"F{number}": 0x6F + number for number in range(1, 25)}

_user32 = ctypes.WinDLL("user32")
_user32.VkKeyScanW.argtypes = [wintypes.WCHAR]
_user32.VkKeyScanW.restype = wintypes.SHORT
_WinEventProc = ctypes.WINFUNCTYPE(
    None, wintypes.HANDLE, wintypes.DWORD, wintypes.HWND, *[wintypes.LONG] * 4
)


class WindowsHotkeys(Hotkeys):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._actions: dict[int, Action] = {}
        self._filter = NativeFilter(self._message)

    def describe(self) -> str:
        return "RegisterHotKey"

    def register(self, action: Action, chord: Chord) -> Binding:
        code = _virtual_key(chord.key)
        if code is None:
            return Binding.UNKNOWN
        modifiers = sum(_MODIFIERS[name] for name in chord.modifiers)
        modifiers |= _MODIFIERS["Shift"] if code & 0x100 else 0
        modifiers |= 0 if action.repeats else _MOD_NOREPEAT
        number = len(self._actions) + 1
        if not _user32.RegisterHotKey(None, number, modifiers, code & 0xFF):
            return Binding.TAKEN
        self._actions[number] = action
        return Binding.HELD

    def release(self) -> None:
        while self._actions:
            _user32.UnregisterHotKey(None, self._actions.popitem()[0])

    def _message(self, address: int) -> bool:
        message = wintypes.MSG.from_address(address)
        if message.message != _WM_HOTKEY or message.wParam not in self._actions:
            return False
        self.triggered.emit(self._actions[message.wParam])
        return True


class WindowsDesktop(Desktop):
    name = "Windows"

    def hotkeys(self) -> Hotkeys:
        return WindowsHotkeys(self)

    def cursor_size(self, screen: QScreen) -> float:
        scale = screen.devicePixelRatio()
        dpi = round(screen.logicalDotsPerInch() * scale)
        return int(_user32.GetSystemMetricsForDpi(_SM_CXCURSOR, dpi)) / scale

    def rail_colour(self) -> QColor:
        return _system_colour(_COLOR_SCROLLBAR)

    def menu_colour(self) -> QColor:
        return _system_colour(_COLOR_MENU)

    def watch(self) -> None:
        # A slide show may be topmost too, and then the one activated last is in front.
        self._on_foreground = _WinEventProc(lambda *_: self.overtaken.emit())
        event = _EVENT_SYSTEM_FOREGROUND
        _user32.SetWinEventHook(event, event, None, self._on_foreground, 0, 0, 0)

    def answer(self, address: int) -> int | None:
        clicked = wintypes.MSG.from_address(address).message == _WM_MOUSEACTIVATE
        return _MA_NOACTIVATE if clicked else None


def _virtual_key(key: str) -> int | None:
    """With 0x100 set for a character that needs Shift."""
    if len(key) > 1:
        return _VIRTUAL_KEYS.get(key)
    if key.isascii() and key.isalnum():
        return ord(key.upper())  # on every layout
    code = _user32.VkKeyScanW(key.lower()[0]) if ord(key) <= 0xFFFF else -1
    return None if code == -1 else code


def _system_colour(index: int) -> QColor:
    red, green, blue = _user32.GetSysColor(index).to_bytes(4, "little")[:3]
    return QColor(red, green, blue)
