"""The curtain's end of the remote control."""

import json

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from triptych.app._curtain.model import Model
from triptych.app._curtain.remote_client import RemoteError, address
from triptych.core._curtain.commands import MAX_LINE, Command, status

_SILENCE_MS = 5000


class RemoteServer(QObject):
    """Answers one line on each connection. Its maker must hold the lock at `lock_path()`."""

    quit_asked = Signal()
    show_asked = Signal()

    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def listen(self) -> None:
        QLocalServer.removeServer(address())  # left by a curtain that was killed
        if not self._server.listen(address()):
            raise RemoteError(self._server.errorString())

    def close(self) -> None:
        self._server.close()

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.setReadBufferSize(MAX_LINE)
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            QTimer.singleShot(_SILENCE_MS, socket, socket.abort)
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if socket.property("answered"):
            return
        if socket.canReadLine():
            self._obey(socket, bytes(socket.readLine().data()).decode(errors="replace"))
        elif socket.bytesAvailable() >= MAX_LINE:
            _reply(socket, {"error": "the message is too long"})

    def _obey(self, socket: QLocalSocket, line: str) -> None:
        try:
            command = Command.parse(line)
        except ValueError as error:
            _reply(socket, {"error": str(error)})
            return
        self._model.set(command.applied_to(self._model.state))
        _reply(socket, status(self._model.state), hang_up=command.verb != "quit")
        if command.verb == "quit":
            self.quit_asked.emit()
        elif command.verb == "show":
            self.show_asked.emit()


def _reply(socket: QLocalSocket, fields: dict[str, object], hang_up: bool = True) -> None:
    socket.setProperty("answered", True)
    socket.write(f"{json.dumps(fields)}\n".encode())
    socket.flush()
    if hang_up:
        socket.disconnectFromServer()
