"""The user's choices. A stored value that makes no sense counts as the default."""

from collections.abc import Container
from typing import TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from triptych.app._startup.arguments import languages

THEMES = ("system", "light", "dark")

_Value = TypeVar("_Value", str, int, bool)


class Settings(QObject):
    changed = Signal()

    def __init__(self, store: QSettings) -> None:
        super().__init__()
        self.store = store

    def get(self, key: str, default: _Value, allowed: Container[_Value] | None = None) -> _Value:
        value = self.store.value(key, default, type(default))
        if isinstance(value, type(default)) and (allowed is None or value in allowed):
            return value
        return default

    def set(self, key: str, value: str | int | bool) -> None:
        self.store.setValue(key, value)
        self.changed.emit()

    @property
    def theme(self) -> str:
        return self.get("theme", "system", THEMES)

    @property
    def language(self) -> str:
        """Empty for the system's."""
        return self.get("language", "", languages())

    @property
    def motion(self) -> bool:
        return self.get("motion", True)

    @property
    def shows_par(self) -> bool:
        return self.get("par", True)
