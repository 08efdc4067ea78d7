"""The switch that hangs a preset whenever the user logs in."""

from PySide6.QtCore import QSettings, Signal
from PySide6.QtWidgets import QCheckBox

from triptych.app._curtain.launch import shared_arguments
from triptych.app._launchers.login import start_at_login, starts_at_login
from triptych.app._startup.arguments import Arguments
from triptych.core._curtain.presets import Preset

_SETTING = "curtain/login"  # the system knows whether one starts, but not which


class LoginSwitch(QCheckBox):
    """For one preset at a time, so that trying Reveal never darkens a reader's next morning."""

    failed = Signal(str)

    def __init__(self, settings: QSettings, arguments: Arguments) -> None:
        super().__init__()
        self._settings = settings
        self._arguments = arguments
        self._preset = Preset.CLASSIC
        self.setText(self.tr("Start when I log in"))
        self.setObjectName("login")
        self.clicked.connect(self._switch)

    def show_preset(self, preset: Preset) -> None:
        self._preset = preset
        self.setChecked(self._settings.value(_SETTING) == preset and starts_at_login())

    def _switch(self, on: bool) -> None:
        arguments = ["curtain", "--preset", self._preset.value, *shared_arguments(self._arguments)]
        try:
            start_at_login(on, arguments)
        except OSError as error:
            text = self.tr("Starting at log-in could not be changed: {cause}.")
            self.failed.emit(text.format(cause=error.strerror or error))
        else:
            self._settings.setValue(_SETTING, self._preset.value)
        self.show_preset(self._preset)
