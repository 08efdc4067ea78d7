"""Global keys on Windows."""

import ctypes
import sys
from ctypes import wintypes

from PySide6.QtCore import QObject

from triptych.app._curtain.desktops.base import Binding, Hotkeys, NativeFilter
from triptych.core._curtain.keys import Action, Chord

assert sys.platform == "win32"

_WM_HOTKEY = 0x312
_MODIFIERS = {"Alt": 1, "Ctrl": 2, "Shift": 4, "Meta": 8}
_MOD_NOREPEAT = 0x4000
_MODIFIER_KEYS = {"Shift": 0x10, "Ctrl": 0x11, "Alt": 0x12, "Meta": 0x5B}
_LEAVE_KEYBOARD_STATE = 4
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
        number = list(Action).index(action) + 1
        if not _user32.RegisterHotKey(None, number, modifiers, code & 0xFF):
            return Binding.TAKEN
        self._actions[number] = action
        return Binding.HELD

    def unregister(self, action: Action) -> None:
        number = list(Action).index(action) + 1
        del self._actions[number]
        _user32.UnregisterHotKey(None, number)

    def _message(self, address: int) -> bool:
        message = wintypes.MSG.from_address(address)
        if message.message != _WM_HOTKEY or message.wParam not in self._actions:
            return False
        self.triggered.emit(self._actions[message.wParam])
        return True


def typed_with_alt_gr(chord: Chord) -> str:
    """Windows takes Ctrl+Alt for AltGr. Returns what `chord` types in any of the user's layouts."""
    code = _virtual_key(chord.key)
    if code is None or not {"Ctrl", "Alt"} <= chord.modifiers or "Meta" in chord.modifiers:
        return ""
    held = (ctypes.c_ubyte * 256)()
    for name in chord.modifiers & _MODIFIER_KEYS.keys():
        held[_MODIFIER_KEYS[name]] = 0x80
    layouts = (wintypes.HKL * 64)()
    for layout in layouts[: _user32.GetKeyboardLayoutList(len(layouts), layouts)]:
        text = ctypes.create_unicode_buffer(8)
        arguments = (held, text, len(text) - 1, _LEAVE_KEYBOARD_STATE, wintypes.HKL(layout))
        if _user32.ToUnicodeEx(code & 0xFF, 0, *arguments) and text.value.isprintable():
            return str(text.value)
    return ""


def _virtual_key(key: str) -> int | None:
    """With 0x100 set for a character that needs Shift."""
    if len(key) > 1:
        return _VIRTUAL_KEYS.get(key)
    if key.isascii() and key.isalnum():
        return ord(key.upper())  # on every layout
    code = _user32.VkKeyScanW(key.lower()[0]) if ord(key) <= 0xFFFF else -1
    return None if code == -1 else code
