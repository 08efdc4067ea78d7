"""The button that turns sound off and on."""

from PySide6.QtGui import QKeySequence, QShortcut

from triptych.app._look.icons import IconButton
from triptych.app._look.widgets import announce
from triptych.app._settings.settings import Settings
from triptych.app._sound.sounds import SOUND_SETTING, sound_is_on


class SoundButton(IconButton):
    """Its picture shows how things stand, and its name says what a click will do."""

    def __init__(self, settings: Settings) -> None:
        super().__init__("sound-on", "")
        self._settings = settings
        self.setObjectName("mute")
        key = QShortcut(QKeySequence("Ctrl+M"), self)
        key.setAutoRepeat(False)
        key.activated.connect(self.click)
        self.clicked.connect(self._switch)
        settings.changed.connect(self._show_setting)
        self._show_setting()

    def _switch(self) -> None:
        on = not sound_is_on(self._settings)
        self._settings.set(SOUND_SETTING, on)
        announce(self, self.tr("Sound is on.") if on else self.tr("Sound is off."))

    def _show_setting(self) -> None:
        if sound_is_on(self._settings):
            self.show_icon("sound-on", self.tr("Turn sound off"))
        else:
            self.show_icon("sound-off", self.tr("Turn sound on"))
