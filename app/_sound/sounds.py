"""The window's end of the process that plays sounds, which starts with the first of them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from triptych.app._runtime.crashes import log_failure
from triptych.app._runtime.relaunch import own_command
from triptych.app._settings.settings import Settings
from triptych.app._sound.cues import Cue

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

SOUND_SETTING = "sound"


def sound_is_on(settings: Settings) -> bool:
    return settings.get(SOUND_SETTING, True)


class Sounds(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._speaker: QProcess | None = None
        self._closed = False
        settings.changed.connect(self._follow_setting)

    def play(self, cue: Cue) -> None:
        """Returns at once. A speaker that has died stays silent until sound is turned on anew."""
        if self._closed or not sound_is_on(self._settings):
            return
        from PySide6.QtCore import QProcess

        if self._speaker is None:
            self._speaker = QProcess(self)
            self._speaker.finished.connect(self._log_end)
            program, *arguments = own_command("speaker")
            self._speaker.start(program, arguments)
        if self._speaker.state() != QProcess.ProcessState.NotRunning:
            self._speaker.write(f"{cue}\n".encode())

    def close(self) -> None:
        self._closed = True
        self._end_speaker()

    def _follow_setting(self) -> None:
        if not sound_is_on(self._settings):
            self._end_speaker()

    def _log_end(self) -> None:
        if self._speaker is not None:
            complaint = bytes(self._speaker.readAllStandardError().data()).decode(errors="replace")
            log_failure(f"The speaker ended with code {self._speaker.exitCode()}.\n{complaint}")

    def _end_speaker(self) -> None:
        if speaker := self._speaker:
            self._speaker = None
            speaker.kill()
            speaker.waitForFinished()
            speaker.deleteLater()
