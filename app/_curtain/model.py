"""Holds the curtain's present state for the widgets that show it."""

from PySide6.QtCore import QObject, Signal

from triptych.core._curtain.keys import Action
from triptych.core._curtain.state import Curtain


class Model(QObject):
    changed = Signal()

    def __init__(self, state: Curtain, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.state = state

    def set(self, state: Curtain) -> None:
        if state != self.state:
            self.state = state
            self.changed.emit()

    def perform(self, action: Action) -> None:
        self.set(self.state.after(action))
