"""The curtain on Wayland: windows through XWayland, keys through the GlobalShortcuts portal."""

import threading
from collections.abc import Mapping
from contextlib import suppress

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from triptych.app._curtain.desktops.base import Binding, Hotkeys, explain
from triptych.app._curtain.desktops.portal import Portal, PortalError
from triptych.app._curtain.desktops.x11 import X11Desktop
from triptych.app._curtain.wording import action_name, chord_text
from triptych.core._curtain.keys import Action, Chord


class WaylandDesktop(X11Desktop):
    name = "Wayland, through XWayland"
    fades_windows = False  # weston ignores X11's opacity property
    reshows_windows = False  # weston can lose a window that is shown just as another is hidden
    sees_pointer = False

    def hotkeys(self) -> Hotkeys:
        return PortalHotkeys(super().hotkeys(), self)

    def composited(self) -> bool:
        return True

    def _offers(self, extension: str) -> bool:
        """XWayland has the extensions, but they know nothing of native programs."""
        return False


class PortalHotkeys(Hotkeys):
    """Without the portal `grabs` stand in, though they fire only while an X11 program is active."""

    _failed = Signal()

    def __init__(self, grabs: Hotkeys, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._grabs = grabs
        self._keys: Mapping[Action, Chord] = {}
        self._portal: Portal | None = None
        grabs.triggered.connect(self.triggered)
        self._failed.connect(self._fall_back)

    def describe(self) -> str:
        with suppress(PortalError), Portal() as portal:
            return f"the GlobalShortcuts portal, version {portal.version()}"
        return "no GlobalShortcuts portal: bind `triptych-cli curtain` to the desktop's shortcuts"

    def bind(self, keys: Mapping[Action, Chord]) -> None:
        self._keys = keys
        if keys:
            # The desktop may ask the user first, which takes as long as they like.
            names = {action: action_name(action) for action in keys}
            arguments = (QGuiApplication.desktopFileName() or "triptych", names)
            threading.Thread(target=self._serve, args=arguments, daemon=True).start()

    def release(self) -> None:
        self._keys = {}
        self._grabs.release()
        if self._portal:
            self._portal.hang_up()

    def _serve(self, application: str, names: Mapping[Action, str]) -> None:
        keys = self._keys
        try:
            with Portal() as self._portal:
                bound = self._portal.bind(application, keys, names)
                if refused := [chord_text(keys[action]) for action in keys if action not in bound]:
                    self.notice.emit(explain(Binding.TAKEN).format(keys=", ".join(refused)))
                for action in self._portal.activations():
                    self.triggered.emit(action)
        except PortalError:
            if self._keys:
                self._failed.emit()

    def _fall_back(self) -> None:
        self._grabs.bind(self._keys)
        self.notice.emit(explain(Binding.LOCAL))
