"""Global keys on X11: passive grabs on the root window."""

import struct

from PySide6.QtCore import QObject
from xcffib import xproto

from triptych.app._curtain.desktops import x11_server
from triptych.app._curtain.desktops.base import Binding, Hotkeys
from triptych.app._curtain.desktops.keysyms import keysym
from triptych.app._curtain.desktops.x11_server import XServer, field
from triptych.core._curtain.keys import Action, Chord

_MASKS = {"Shift": 1, "Ctrl": 4, "Alt": 8, "Meta": 64}


class X11Hotkeys(Hotkeys):
    def __init__(self, server: XServer, parent: QObject) -> None:
        super().__init__(parent)
        self._server = server
        self._actions: dict[tuple[int, int], Action] = {}  # by key code and modifiers
        self._last_release = (0, 0)  # key code and time
        server.listen(x11_server.KEY_PRESS, self._pressed)
        server.listen(x11_server.KEY_RELEASE, self._released)

    def describe(self) -> str:
        return "X11 key grabs"

    def register(self, action: Action, chord: Chord) -> Binding:
        found = self._locate(keysym(chord.key))
        if found is None:
            return Binding.UNKNOWN
        code, mask = found
        mask |= sum(_MASKS[name] for name in chord.modifiers)
        mode = xproto.GrabMode.Async
        try:
            for locks in x11_server.LOCK_STATES:
                self._server.core.GrabKeyChecked(
                    False, self._server.root, mask | locks, code, mode, mode
                ).check()
        except xproto.AccessError:
            self._ungrab(code, mask)
            return Binding.TAKEN
        self._actions[code, mask] = action
        return Binding.HELD

    def unregister(self, action: Action) -> None:
        for key in [key for key, held in self._actions.items() if held is action]:
            del self._actions[key]
            self._ungrab(*key)

    def _ungrab(self, code: int, mask: int) -> None:
        for locks in x11_server.LOCK_STATES:
            self._server.core.UngrabKeyChecked(code, self._server.root, mask | locks).check()

    def _locate(self, symbol: int) -> tuple[int, int] | None:
        """The key that types `symbol`, and the Shift that it may need."""
        setup = self._server.connection.get_setup()
        count = setup.max_keycode - setup.min_keycode + 1
        mapping = self._server.core.GetKeyboardMapping(setup.min_keycode, count).reply()
        symbols, width = list(mapping.keysyms), mapping.keysyms_per_keycode
        # The columns are plain and shifted, for the first layout and then the second.
        for column in range(min(width, 4)):
            if symbol and symbol in (keys := symbols[column::width]):
                return setup.min_keycode + keys.index(symbol), _MASKS["Shift"] * (column % 2)
        return None

    def _pressed(self, event: bytes) -> bool:
        (state,) = struct.unpack_from("=H", event, 28)
        action = self._actions.get((event[1], state & sum(_MASKS.values())))
        if action is None:
            return False
        # A held key repeats as a release and a press in the same millisecond.
        if action.repeats or self._last_release != (event[1], field(event, 4)):
            self.triggered.emit(action)
        return True

    def _released(self, event: bytes) -> None:
        self._last_release = event[1], field(event, 4)
