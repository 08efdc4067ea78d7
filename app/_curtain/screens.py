"""Keeps the curtain on its monitor, whatever happens to the monitors."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication, QScreen

from triptych.app._curtain.desktops.base import Desktop
from triptych.app._curtain.model import Model


def chosen_screen(name: str) -> QScreen:
    """The primary one stands in for a monitor that is not plugged in."""
    named = (screen for screen in QGuiApplication.screens() if name and screen.name() == name)
    return next(named, QGuiApplication.primaryScreen())


class ScreenWatcher(QObject):
    def __init__(self, model: Model, desktop: Desktop, application: QGuiApplication) -> None:
        super().__init__(model)
        self._model = model
        self._desktop = desktop
        # One change comes as a burst of signals, some while a screen is half gone.
        self._pending = QTimer(self, singleShot=True, interval=30)
        self._pending.timeout.connect(self._restage)
        desktop.changed.connect(self._schedule)
        application.screenRemoved.connect(self._schedule)
        application.primaryScreenChanged.connect(self._schedule)
        application.screenAdded.connect(self._watch)
        for screen in application.screens():
            self._watch(screen)

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._schedule)
        screen.availableGeometryChanged.connect(self._schedule)
        screen.logicalDotsPerInchChanged.connect(self._schedule)
        self._schedule()

    def _schedule(self) -> None:
        self._pending.start()

    def _restage(self) -> None:
        state = self._model.state
        stage = self._desktop.stage(chosen_screen(state.setup.monitor))
        if stage.desktop.area:
            self._model.set(state.on(stage))
