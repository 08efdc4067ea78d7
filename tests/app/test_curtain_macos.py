"""The macOS back end's logic, against a stand-in for quickmachotkey. None of it ran on a Mac."""

import importlib
import operator
import sys
from functools import reduce
from types import SimpleNamespace

import pytest

from triptych.core._curtain.keys import Action, Chord

MODULE = "triptych.app._curtain.desktops.macos"
CONSTANTS = SimpleNamespace(
    **{"cmdKey": 0x100, "shiftKey": 0x200, "optionKey": 0x800, "controlKey": 0x1000},
    **{"kVK_UpArrow": 0x7E, "kVK_ANSI_A": 0, "kVK_ANSI_Comma": 0x2B, "kVK_F9": 0x65},
)


@pytest.fixture
def mac(qapp, monkeypatch):
    held = {}

    def hot_key(*, virtualKey, modifierMask):
        def register(handler):
            held[virtualKey, modifierMask] = handler
            handler.unregister = lambda: held.pop((virtualKey, modifierMask))
            return handler

        return register

    def mask(*keys):
        return reduce(operator.or_, keys, 0)

    library = SimpleNamespace(quickHotKey=hot_key, mask=mask, constants=CONSTANTS)
    monkeypatch.setitem(sys.modules, "quickmachotkey", library)
    desktop = importlib.import_module(MODULE).MacDesktop()
    yield desktop.hotkeys(), held
    del sys.modules[MODULE]


def test_keys_are_registered_fire_and_are_released(mac, qtbot):
    hotkeys, held = mac
    names = ["Ctrl+Shift+Up", "Meta+A", "Alt+,", "F9", "Ctrl+Print"]
    with qtbot.waitSignal(hotkeys.notice) as notice:
        hotkeys.bind(dict(zip(Action, map(Chord.parse, names), strict=False)))
    assert "Print" in notice.args[0]
    assert list(held) == [(0x7E, 0x300), (0, 0x1000), (0x2B, 0x800), (0x65, 0)]
    with qtbot.waitSignal(hotkeys.triggered) as triggered:
        held[0, 0x1000]()
    assert triggered.args == [Action.LESS_TRANSPARENT]
    hotkeys.release()
    assert held == {}
