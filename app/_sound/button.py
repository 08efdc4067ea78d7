"""The button that turns sound off and on."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QToolButton, QWidget

from triptych.app._look.icons import ICON_SIZE, line_icon
from triptych.app._look.widgets import LOOK_EVENTS, announce
from triptych.app._settings.settings import Settings
from triptych.app._sound.sounds import SOUND_SETTING, sound_is_on

_KEY = "Ctrl+M"


class SoundButton(QToolButton):
    """It looks pressed while it holds the sound off."""

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self.setObjectName("mute")
        self.setAccessibleName(self.tr("Mute"))
        self.setCheckable(True)
        self.setIconSize(ICON_SIZE)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        QShortcut(QKeySequence(_KEY), self, autoRepeat=False).activated.connect(self.click)
        self.toggled.connect(self._store)
        settings.changed.connect(self._show_setting)
        self._show_setting()

    def event(self, event: QEvent) -> bool:
        if event.type() in LOOK_EVENTS and self.isVisible():
            self._show_setting()
        return super().event(event)

    def _store(self, muted: bool) -> None:
        if muted == sound_is_on(self._settings):
            self._settings.set(SOUND_SETTING, not muted)
            announce(self, self.tr("Sound is off.") if muted else self.tr("Sound is on."))

    def _show_setting(self) -> None:
        on = sound_is_on(self._settings)
        self.setChecked(not on)
        self.setIcon(line_icon("sound-on" if on else "sound-off", self.devicePixelRatioF()))
        action = self.tr("Turn sound off") if on else self.tr("Turn sound on")
        key = QKeySequence(_KEY).toString(QKeySequence.SequenceFormat.NativeText)
        self.setToolTip(f"{action} ({key})")
