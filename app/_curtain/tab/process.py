"""Runs the real curtain as a process of its own.

Qt picks its platform once a process, and on Wayland the curtain needs X11 while the games do not.
"""

import sys

from PySide6.QtCore import QObject, QProcess, Signal

from triptych.app._curtain.launch import PREFIX
from triptych.app._startup.arguments import Arguments


class CurtainProcess(QObject):
    opened = Signal()
    closed = Signal(str)  # with whatever the user should know

    def __init__(self, options: Arguments, parent: QObject) -> None:
        super().__init__(parent)
        arguments = ["-P", "-X", "utf8", "-m", "triptych.app", "curtain"]
        if options.data_dir:
            arguments.append(f"--data-dir={options.data_dir}")
        if options.language:
            arguments.append(f"--lang={options.language}")
        self._process = QProcess(self)
        self._process.setArguments(arguments)
        self._process.started.connect(self.opened)
        self._process.finished.connect(self._finished)
        self._process.errorOccurred.connect(self._failed)

    def start(self) -> None:
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._process.setProgram(sys.executable)
            self._process.start()

    def _finished(self, code: int, status: QProcess.ExitStatus) -> None:
        output = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
        said = [
            line.removeprefix(PREFIX) for line in output.splitlines() if line.startswith(PREFIX)
        ]
        if status == QProcess.ExitStatus.CrashExit or (code and not said):
            said.append(self.tr("The curtain stopped unexpectedly."))
        self.closed.emit("\n".join(line[:1].upper() + line[1:] for line in dict.fromkeys(said)))

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            text = self.tr("The curtain could not start: {cause}")
            self.closed.emit(text.format(cause=self._process.errorString()))
