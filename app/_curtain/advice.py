"""What the curtain says unasked: what to press, and what this desktop cannot do."""

from PySide6.QtCore import QObject, Signal

from triptych.app._curtain.desktops.base import Desktop
from triptych.app._curtain.model import Model
from triptych.app._curtain.wording import chord_text, no_compositor
from triptych.core._curtain.keys import Action
from triptych.core._curtain.presets import Preset
from triptych.core._curtain.state import Curtain


class Advice(QObject):
    noticed = Signal(str)
    hinted = Signal(str)  # empty once the user has begun

    def __init__(self, model: Model, desktop: Desktop) -> None:
        super().__init__(model)
        self._model = model
        self._desktop = desktop
        self._preset: Preset | None = None
        self._limits: list[str] = []

    def start(self) -> None:
        self._model.changed.connect(self._mind_state)
        self._mind_state()

    def _mind_state(self) -> None:
        state = self._model.state
        if state.setup.preset is not self._preset:
            self._preset = state.setup.preset
            self.hinted.emit(self._hint(state))
        elif state.lifted or (state.shape.lesson and state.shade != state.area):
            self.hinted.emit("")
        before, self._limits = self._limits, self._limits_of(state)
        for sentence in self._limits:
            if sentence not in before:
                self.noticed.emit(sentence)

    def _hint(self, state: Curtain) -> str:
        if state.shape.rails:
            return ""
        if not state.shape.lesson:
            if state.shape.edges:
                return self.tr("Drag the patch or its edges. Click a grip for the menu.")
            return self.tr("For the menu, click a grip at the left of the screen.")
        if chord := state.setup.keys.get(Action.FORWARD):
            text = self.tr("Press {key} or your clicker to uncover. Click a grip for the menu.")
            return text.format(key=chord_text(chord))
        return self.tr("Drag the shade to uncover. Click a grip for the menu.")

    def _limits_of(self, state: Curtain) -> list[str]:
        limits = [] if state.stage.composited else [no_compositor(state.setup)]
        if state.shape.follows and not self._desktop.sees_pointer:
            text = self.tr("On Wayland the curtain follows the pointer only over an X11 program.")
            limits.append(text)
        return limits
