"""The menu on a rail, which is the way out of any state."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from triptych.app._curtain.model import Model
from triptych.app._curtain.wording import action_name, chord_text
from triptych.core._curtain.keys import Action


class RailMenu(QMenu):
    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self._toggle = self.addAction("", lambda: model.perform(Action.TOGGLE))
        self._blackout = self.addAction("", lambda: model.perform(Action.BLACKOUT))
        self._blackout.setCheckable(True)

    def open_at(self, point: QPoint) -> None:
        self._model.set(state := self._model.state.released())
        lifts = state.after(Action.TOGGLE).lifted
        toggle = self.tr("Lift curtain") if lifts else self.tr("Put curtain back")
        self._toggle.setText(self._with_key(toggle, Action.TOGGLE))
        self._blackout.setText(self._with_key(action_name(Action.BLACKOUT), Action.BLACKOUT))
        self._blackout.setChecked(state.blackout)
        self.popup(point)

    def _with_key(self, text: str, action: Action) -> str:
        chord = self._model.state.setup.keys.get(action)
        return f"{text}\t{chord_text(chord)}" if chord else text
