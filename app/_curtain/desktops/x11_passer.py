"""Passes keys on under X11."""

from PySide6.QtCore import QObject

from triptych.app._curtain.desktops.key_passer import KeyPasser
from triptych.app._curtain.desktops.x11_keys import X11Hotkeys
from triptych.app._curtain.desktops.x11_server import XServer
from triptych.app._curtain.desktops.x11_windows import windows_in
from triptych.core._curtain.geometry import Rect
from triptych.core._curtain.keys import Chord


class X11KeyPasser(KeyPasser):
    def __init__(self, server: XServer, keys: X11Hotkeys, parent: QObject) -> None:
        super().__init__(parent)
        self._server = server
        self._keys = keys

    def is_down(self, chord: Chord) -> bool:
        return self._keys.is_down(chord)

    def modifier_is_down(self) -> bool:
        return self._keys.modifier_is_down()

    def programs_in(self, area: Rect) -> dict[int, Rect]:
        return {top.client: top.place for top in windows_in(self._server, area) if top.client}

    def has_keyboard(self, window: int) -> bool:
        return window in self._server.lineage(self._server.core.GetInputFocus().reply().focus)

    def activate(self, window: int) -> None:
        self._server.activate(window)

    def press(self, chord: Chord) -> bool:
        return self._keys.press(chord)
