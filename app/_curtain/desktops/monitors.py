"""Names for monitors that mean the same to the tab and to the curtain.

On Wayland the tab knows a monitor as `DP-1`, while XWayland 22.1 calls it `XWAYLAND0`. Both see
the same layout, so there a name also carries its monitor's place: `DP-1@2/3`, the second of three.
"""

from PySide6.QtGui import QGuiApplication, QScreen


def monitor_name(screen: QScreen) -> str:
    """To be stored, not shown."""
    if QGuiApplication.platformName().startswith("wayland") or _is_nameless(screen):
        return f"{screen.name()}@{_place(screen)}"
    return screen.name()


def find_monitor(stored: str) -> QScreen | None:
    name, _, place = stored.rpartition("@")
    screens = QGuiApplication.screens() if stored else []
    # XWayland counts on with each monitor that is plugged in, so its names say least.
    matches = (
        [s for s in screens if (_is_nameless(s) or _is_numbered(name)) and _place(s) == place],
        [s for s in screens if s.name() in (stored, name or stored)],
    )
    return next((screen for found in matches for screen in found), None)


def _is_nameless(screen: QScreen) -> bool:
    return _is_numbered(screen.name())


def _is_numbered(name: str) -> bool:
    return name.startswith("XWAYLAND")


def _place(screen: QScreen) -> str:
    screens = sorted(QGuiApplication.screens(), key=lambda s: (s.geometry().x(), s.geometry().y()))
    return f"{screens.index(screen) + 1}/{len(screens)}"
