"""Makes letter shortcuts work under a Russian, Greek, Hebrew or Arabic layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from triptych.app._keyboard.positions import BY_MAC_CODE, BY_SCAN_CODE, X11_OFFSET

_OTHER_ALPHABETS = range(ord("Ͱ"), Qt.Key.Key_Escape)


def press_as_latin(unused: QKeyEvent) -> bool:
    """Presses the Latin key in the same place, for a key press that nothing wanted.

    Text boxes have had their letters by then, and no filter has to watch every event.
    """
    focus = QApplication.focusWidget() or QApplication.activeWindow()
    sign = _printed_on(unused) if unused.key() in _OTHER_ALPHABETS else None
    if not (focus and sign):
        return False
    latin = QKeyEvent(
        unused.type(), ord(sign), unused.modifiers(), sign.lower(), unused.isAutoRepeat()
    )
    QApplication.sendEvent(focus, latin)  # which tries the shortcuts first
    return True


def _printed_on(event: QKeyEvent) -> str | None:
    if sys.platform == "darwin":
        return BY_MAC_CODE.get(event.nativeVirtualKey())
    return BY_SCAN_CODE.get(event.nativeScanCode() - (0 if sys.platform == "win32" else X11_OFFSET))
