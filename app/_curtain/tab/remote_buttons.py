"""The presenter's buttons, under the miniature of a curtain that is up."""

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from triptych.app._curtain.model import Model
from triptych.core._curtain.commands import Command


class RemoteButtons(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        names = {
            "back": self.tr("Back"),
            "next": self.tr("Forward"),
            "toggle": self.tr("Lift"),
            "blackout": self.tr("Black out"),
        }
        self._buttons = {verb: QPushButton(name) for verb, name in names.items()}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addStretch()
        for verb, button in self._buttons.items():
            button.setCheckable(verb in ("toggle", "blackout"))
            button.clicked.connect(lambda _=False, verb=verb: model.ask(Command(verb)))
            row.addWidget(button)
        row.addStretch()
        model.changed.connect(self._mind_state)

    def _mind_state(self) -> None:
        for verb in ("back", "next"):
            self._buttons[verb].setVisible(self._model.state.shape.lesson)
        self._buttons["toggle"].setChecked(self._model.state.lifted)
        self._buttons["blackout"].setChecked(self._model.state.blackout)
