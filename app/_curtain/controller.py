"""Wires a running curtain: its state, windows, keys, screens and remote control."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication

from triptych.app._curtain.advice import Advice
from triptych.app._curtain.clicker import Clicker
from triptych.app._curtain.desk_feed import DeskFeed
from triptych.app._curtain.desktops.base import Desktop
from triptych.app._curtain.follower import Follower
from triptych.app._curtain.memory import Memory
from triptych.app._curtain.menu import CurtainMenu
from triptych.app._curtain.model import Model
from triptych.app._curtain.remote_client import RemoteError
from triptych.app._curtain.remote_server import RemoteServer
from triptych.app._curtain.screens import ScreenWatcher, chosen_screen
from triptych.app._curtain.slide import SlideReader
from triptych.app._curtain.store import chosen_preset, load_setup
from triptych.app._curtain.tray import Tray
from triptych.app._curtain.window_set import WindowSet
from triptych.app._settings.settings import Settings
from triptych.core._curtain.commands import Command, Refusal
from triptych.core._curtain.keys import CLICKER, Action, Chord
from triptych.core._curtain.state import Curtain


class Controller(QObject):
    noticed = Signal(str)
    window_wanted = Signal()  # "Open Triptych", and no main window is listening
    closed = Signal()

    def __init__(self, settings: QSettings, desktop: Desktop, application: QGuiApplication) -> None:
        super().__init__(application)
        self._desktop = desktop
        setup = load_setup(settings, chosen_preset(settings))
        model = Model(Curtain.hung(setup, desktop.stage(chosen_screen(setup.monitor))), self)
        model.animates = Settings(settings).motion
        model.asked.connect(self._obey_at_leisure)
        self._model = model
        self._memory = Memory(model, settings, hanging=True)
        ScreenWatcher(model, desktop, application)
        self._reader = SlideReader(desktop, self)
        self._readable = False
        self._clicker = Clicker(model, desktop, self._reader)
        self._desk = DeskFeed(model, self._reader)
        self._desk.viewers_changed.connect(self._mind_reading)
        self._clicker.slide_turned.connect(self._desk.look_soon)
        self._windows = WindowSet(model, desktop, CurtainMenu(model, desktop))
        self._windows.closed.connect(self.closed)
        self._advice = Advice(model, desktop)
        self._advice.noticed.connect(self.noticed)
        # Queued, so that what is said at the start is shown after the shade, and so above it.
        self._advice.hinted.connect(self._windows.toast.hint, Qt.ConnectionType.QueuedConnection)
        self.noticed.connect(self._windows.toast.say, Qt.ConnectionType.QueuedConnection)
        self.noticed.connect(self._desk.say)
        self._hotkeys = desktop.hotkeys()
        self._hotkeys.triggered.connect(model.perform)
        self._hotkeys.notice.connect(self.noticed)
        self._keys: dict[Action, Chord] | None = None
        self._remote = RemoteServer(model, self._obey)
        self._remote.watched.connect(self._desk.add)

    def open(self) -> None:
        """The windows come last, so that whoever sees them finds the rest working."""
        try:
            self._remote.listen()
        except RemoteError as error:
            self.noticed.emit(self.tr("Remote control is off: {cause}.").format(cause=error))
        for mind in (self._mind_keys, self._mind_reading):
            mind()
            self._model.changed.connect(mind)
        self._advice.start()
        self._desktop.watch()
        Follower(self._model, self._desktop)
        self._windows.show()
        Tray(self._model, self._desktop)

    def close(self) -> None:
        self._hotkeys.release()
        self._memory.save()
        self._reader.close()
        self._remote.close()

    def _obey_at_leisure(self, command: Command) -> None:
        """For the curtain's own keys, windows and desk, which wait for no answer."""
        with suppress(Refusal):
            self._obey(command, lambda: None)

    def _obey(self, command: Command, done: Callable[[], None]) -> None:
        if (action := command.action) and action in CLICKER:
            self._clicker.press(action, done)
            return
        self._memory.obey(command)
        done()
        match command.verb:
            case "quit":
                self.closed.emit()
            case "show":
                self._windows.present()
            case "open":
                self._open_window()

    def _open_window(self) -> None:
        state = self._model.state
        on_primary = chosen_screen(state.setup.monitor) is QGuiApplication.primaryScreen()
        if on_primary and not state.passes_clicks:
            self._model.set(state.with_lifted(True))  # or the window would open under the shade
        if not self._desk.call_tab():
            self._memory.save()
            self.window_wanted.emit()

    def _mind_keys(self) -> None:
        if (keys := self._model.state.held_keys) != self._keys:
            self._keys = keys
            self._hotkeys.bind(keys)

    def _mind_reading(self) -> None:
        teaches = self._model.state.shape.lesson
        if self._readable != (wanted := teaches or self._desk.has_viewers):
            self._readable = wanted
            self._desktop.keep_readable(wanted)
            if wanted and self._desktop.reads_screen:
                self._reader.warm_up()
