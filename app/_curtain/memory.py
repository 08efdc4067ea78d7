"""Carries out commands on a curtain whose presets are kept in the settings."""

from dataclasses import replace

from PySide6.QtCore import QObject, QSettings, QTimer

from triptych.app._curtain.model import Model
from triptych.app._curtain.store import choose_preset, chosen_preset, load_setup, save_setup
from triptych.core._curtain.commands import OWNERS, Command
from triptych.core._curtain.geometry import Stage
from triptych.core._curtain.presets import Preset
from triptych.core._curtain.setup import Setup
from triptych.core._curtain.state import Curtain

_PAUSE_MS = 400  # a drag is stored once, not at every pixel


class Memory(QObject):
    def __init__(self, model: Model, settings: QSettings, hanging: bool) -> None:
        """`hanging` is False for the miniature."""
        super().__init__(model)
        self._hanging = hanging
        self._model = model
        self._settings = settings
        self._kept = model.state.remembered
        self._unsaved: Setup | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.save)

    def obey(self, command: Command) -> None:
        """Raises `Refusal`."""
        state = self._model.state
        owner = OWNERS.get(command.verb, state.setup.preset)
        if command.verb == "preset":
            self._hang(Preset(command.rest))
        elif owner is not state.setup.preset:
            setup = load_setup(self._settings, owner)
            save_setup(self._settings, setup.updated(command.changes_to(setup)))
        else:
            self._model.set(command.applied_to(state), command.glides)
            self._keep(self._model.state.remembered)
            if command.verb == "configure":
                self.save()

    def _hang(self, preset: Preset) -> None:
        self.save()
        choose_preset(self._settings, preset)
        state = self._model.state
        if preset is state.setup.preset:
            self._model.set(state.with_lifted(False))
            return
        setup = self._kept = load_setup(self._settings, preset)
        if self._hanging and not setup.monitor:
            setup = replace(setup, monitor=state.setup.monitor)  # a lesson stays on the projector
        self._model.set(Curtain.hung(setup, state.stage))

    def reload(self, stage: Stage) -> None:
        """After another process has changed the settings."""
        self._settings.sync()
        self._kept = load_setup(self._settings, chosen_preset(self._settings))
        self._model.set(Curtain.hung(self._kept, stage))

    def save(self) -> None:
        if self._unsaved:
            save_setup(self._settings, self._unsaved)
            self._unsaved = None

    def _keep(self, setup: Setup) -> None:
        if setup != self._kept:
            self._kept = self._unsaved = setup
            self._pause.start()
