"""The curtain on Windows."""

import ctypes
import sys
from ctypes import wintypes

from PySide6.QtGui import QColor, QScreen

from triptych.app._curtain.desktops.base import Desktop, Hotkeys
from triptych.app._curtain.desktops.windows_keys import WindowsHotkeys

assert sys.platform == "win32"

_WM_MOUSEACTIVATE, _MA_NOACTIVATE = 0x21, 3
_SM_CXCURSOR = 13
_COLOR_SCROLLBAR, _COLOR_MENU = 0, 4
_EVENT_SYSTEM_FOREGROUND = 3
_user32 = ctypes.WinDLL("user32")
_WinEventProc = ctypes.WINFUNCTYPE(
    None, wintypes.HANDLE, wintypes.DWORD, wintypes.HWND, *[wintypes.LONG] * 4
)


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


def _system_colour(index: int) -> QColor:
    red, green, blue = _user32.GetSysColor(index).to_bytes(4, "little")[:3]
    return QColor(red, green, blue)
