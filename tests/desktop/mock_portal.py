"""A GlobalShortcuts portal on a test's private bus, written from the portal's specification."""

import socket
import threading
from contextlib import suppress

from jeepney import (
    DBusAddress,
    HeaderFields,
    MessageType,
    message_bus,
    new_error,
    new_method_return,
    new_signal,
)
from jeepney.io.blocking import open_dbus_connection

_PATH = "/org/freedesktop/portal/desktop"
_SHORTCUTS = "org.freedesktop.portal.GlobalShortcuts"


class MockPortal:
    """`refuses` are the shortcuts that the user leaves out; `declines` cancels the whole dialog."""

    def __init__(self, address, refuses=(), declines=False):
        self.refuses, self.declines = refuses, declines
        self.application = self.session = self.client = self.shortcuts = None
        self._bus = open_dbus_connection(address)
        self._bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def close(self):
        with suppress(OSError):
            self._bus.sock.shutdown(socket.SHUT_RDWR)
        self._thread.join()
        self._bus.close()

    def press(self, shortcut, session=None):
        for member in ("Activated", "Deactivated"):
            body = (session or self.session, shortcut, 0, {})
            self._signal(_PATH, _SHORTCUTS, member, "osta{sv}", body)

    def _serve(self):
        methods = {
            ("org.freedesktop.DBus.Properties", "Get", "ss"): self._version,
            ("org.freedesktop.host.portal.Registry", "Register", "sa{sv}"): self._register,
            (_SHORTCUTS, "CreateSession", "a{sv}"): self._create_session,
            (_SHORTCUTS, "BindShortcuts", "oa(sa{sv})sa{sv}"): self._bind,
        }
        names = (HeaderFields.interface, HeaderFields.member, HeaderFields.signature)
        with suppress(OSError):
            while call := self._bus.receive():
                if call.header.message_type == MessageType.method_call:
                    self.client = call.header.fields[HeaderFields.sender]
                    method = methods.get(tuple(map(call.header.fields.get, names)))
                    if method:
                        method(call, *call.body)
                    else:
                        self._bus.send(new_error(call, "org.freedesktop.DBus.Error.UnknownMethod"))

    def _version(self, call, interface, name):
        self._bus.send(new_method_return(call, "v", (("u", 2),)))

    def _register(self, call, application, options):
        self.application = application
        self._bus.send(new_method_return(call))

    def _create_session(self, call, options):
        if not self.application:
            self._bus.send(new_error(call, "org.freedesktop.portal.Error.NotAllowed"))
            return
        self.session = self._handle("session", options["session_handle_token"])
        self._respond(call, options, 0, {"session_handle": ("s", self.session)})

    def _bind(self, call, session, shortcuts, parent_window, options):
        bound = [
            (name, {"description": asked["description"], "trigger_description": ("s", "a key")})
            for name, asked in shortcuts
            if name not in self.refuses and session == self.session
        ]
        self._respond(call, options, int(self.declines), {"shortcuts": ("a(sa{sv})", bound)})
        self.shortcuts = {name: asked["preferred_trigger"][1] for name, asked in shortcuts}

    def _respond(self, call, options, response, results):
        request = self._handle("request", options["handle_token"])
        self._bus.send(new_method_return(call, "o", (request,)))
        body = (response, results)
        self._signal(request, "org.freedesktop.portal.Request", "Response", "ua{sv}", body)

    def _handle(self, kind, token):
        return f"{_PATH}/{kind}/{self.client[1:].replace('.', '_')}/{token[1]}"

    def _signal(self, path, interface, member, signature, body):
        signal = new_signal(DBusAddress(path, interface=interface), member, signature, body)
        signal.header.fields[HeaderFields.destination] = self.client
        self._bus.send(signal)
