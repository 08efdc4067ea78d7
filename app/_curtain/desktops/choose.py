"""Picks the back end for the platform that Qt runs on."""

import sys

from PySide6.QtGui import QGuiApplication

from triptych.app._curtain.desktops.base import Desktop
from triptych.app._startup.preflight import on_wayland


def current_desktop() -> Desktop:
    platform = QGuiApplication.platformName()
    if sys.platform == "win32" and platform == "windows":
        from triptych.app._curtain.desktops.windows import WindowsDesktop

        return WindowsDesktop()
    if platform == "cocoa":
        from triptych.app._curtain.desktops.macos import MacDesktop

        return MacDesktop()
    if sys.platform == "linux" and platform == "xcb":
        if on_wayland():
            from triptych.app._curtain.desktops.wayland import WaylandDesktop

            return WaylandDesktop()
        from triptych.app._curtain.desktops.x11 import X11Desktop

        return X11Desktop()
    return Desktop()
