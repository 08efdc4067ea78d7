"""Passes keys on under Windows."""

import ctypes
import struct
import sys
from ctypes import wintypes

from PySide6.QtCore import QObject

from triptych.app._curtain.desktops.key_passer import KeyPasser
from triptych.app._curtain.desktops.windows_keys import MODIFIER_KEYS, WindowsHotkeys, locate
from triptych.app._curtain.desktops.windows_programs import windows_in
from triptych.core._curtain.geometry import Rect
from triptych.core._curtain.keys import Chord

assert sys.platform == "win32"

# INPUT on 64 bits, as a KEYBDINPUT: the kind, the virtual key, the scan code and the flags.
_INPUT = struct.Struct("<I4xHHI24x")
_KEYBOARD = 1
_EXTENDED, _UP = 1, 2
# Without the flag, these would come from the keypad.
_EXTENDED_KEYS = {*range(0x21, 0x29), 0x2D, 0x2E, 0x5B, 0x5D, 0x6F, *range(0xA6, 0xB8)}

_user32 = ctypes.WinDLL("user32")
_user32.GetForegroundWindow.restype = wintypes.HWND


class WindowsKeyPasser(KeyPasser):
    def __init__(self, keys: WindowsHotkeys, parent: QObject) -> None:
        super().__init__(parent)
        self._keys = keys

    def is_down(self, chord: Chord) -> bool:
        key = locate(chord)
        return key is not None and _is_down(key.code)

    def modifier_is_down(self) -> bool:
        return any(map(_is_down, MODIFIER_KEYS.values()))

    def programs_in(self, area: Rect) -> dict[int, Rect]:
        return {top.handle: top.place for top in windows_in(area) if top.takes_keys}

    def has_keyboard(self, window: int) -> bool:
        return bool(_user32.GetForegroundWindow() == window)

    def activate(self, window: int) -> None:
        # Only the source of the last input may do this, so send some that does nothing.
        _user32.SendInput(1, bytes(_INPUT.size), _INPUT.size)
        _user32.SetForegroundWindow(wintypes.HWND(window))

    def press(self, chord: Chord) -> bool:
        key = locate(chord)
        if key is None:
            return False
        codes = [*(MODIFIER_KEYS[name] for name in key.modifiers), key.code]
        events = [_event(code, 0) for code in codes] + [_event(code, _UP) for code in codes[::-1]]
        with self._keys.released():
            return bool(_user32.SendInput(len(events), b"".join(events), _INPUT.size))


def _is_down(code: int) -> bool:
    return bool(_user32.GetAsyncKeyState(code) & 0x8000)


def _event(code: int, flags: int) -> bytes:
    flags |= _EXTENDED if code in _EXTENDED_KEYS else 0
    return _INPUT.pack(_KEYBOARD, code, _user32.MapVirtualKeyW(code, 0), flags)
