"""What the tab may tell about this desktop. It has no `Desktop`: only the curtain's process has."""

import sys

from PySide6.QtCore import QCoreApplication

from triptych.app._curtain.wording import chord_text
from triptych.app._startup.preflight import on_wayland
from triptych.core._curtain.keys import Chord


def follows_slides() -> bool:
    """Whether the curtain will be able to read what it covers, and to pass keys on."""
    return sys.platform == "win32" or (sys.platform == "linux" and not on_wayland())


def objection(chord: Chord) -> str:
    """Why this desktop's user must not make `chord` a global key; empty if they may."""
    if sys.platform == "win32":
        from triptych.app._curtain.desktops.windows_keys import typed_with_alt_gr

        if letter := typed_with_alt_gr(chord):
            text = QCoreApplication.translate(
                "Curtain", "{key} types “{letter}” on your keyboard. Choose another key."
            )
            return text.format(key=chord_text(chord), letter=letter)
    return ""
