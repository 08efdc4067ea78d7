"""Wires a running curtain: its state, windows, keys, screens and remote control."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from triptych.app._curtain.desktops.base import Desktop
from triptych.app._curtain.follower import Follower
from triptych.app._curtain.model import Model
from triptych.app._curtain.remote_client import RemoteError
from triptych.app._curtain.remote_server import RemoteServer
from triptych.app._curtain.scenery import Scenery
from triptych.app._curtain.screens import ScreenWatcher, chosen_screen
from triptych.app._curtain.wording import no_compositor
from triptych.core._curtain.presets import Setup
from triptych.core._curtain.state import Curtain


class Controller(QObject):
    noticed = Signal(str)
    closed = Signal()

    def __init__(self, setup: Setup, desktop: Desktop, application: QGuiApplication) -> None:
        super().__init__()
        self._desktop = desktop
        self._composited = True
        self._model = Model(Curtain.hung(setup, desktop.stage(chosen_screen(setup.monitor))), self)
        self._model.changed.connect(self._mind_compositor)
        ScreenWatcher(self._model, desktop, application)
        if self._model.state.follows:
            Follower(self._model)
        self._scenery = Scenery(self._model, desktop)
        self._scenery.closed.connect(self.closed)
        # Queued, so that a notice at the start is shown after the shades, and so above them.
        self.noticed.connect(self._scenery.say, Qt.ConnectionType.QueuedConnection)
        self._hotkeys = desktop.hotkeys()
        self._hotkeys.triggered.connect(self._model.perform)
        self._hotkeys.notice.connect(self.noticed)
        self._remote = RemoteServer(self._model)
        self._remote.quit_asked.connect(self.closed)
        self._remote.show_asked.connect(self._scenery.present)

    def open(self) -> None:
        """The windows come last, so that whoever sees them finds the rest working."""
        try:
            self._remote.listen()
        except RemoteError as error:
            self.noticed.emit(self.tr("Remote control is off: {cause}.").format(cause=error))
        self._hotkeys.bind(self._model.state.setup.keys)
        self._mind_compositor()
        if self._model.state.follows and not self._desktop.sees_pointer:
            self.noticed.emit(
                self.tr(
                    "On Wayland the band follows the pointer only over a rail or an X11 program."
                )
            )
        self._desktop.watch()
        self._scenery.show()

    def close(self) -> None:
        self._hotkeys.release()
        self._remote.close()

    def _mind_compositor(self) -> None:
        had, self._composited = self._composited, self._model.state.stage.composited
        if had and not self._composited:
            self.noticed.emit(no_compositor())
