"""Changes a preset's global keys, or turns them off."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QKeySequenceEdit,
    QVBoxLayout,
    QWidget,
)

from triptych.app._curtain.tab.labels import paragraph
from triptych.app._curtain.wording import action_name, chord_text, key_sequence
from triptych.core._curtain.keys import Action, Chord
from triptych.core._curtain.presets import STEP_RANGE, Setup


class KeysDialog(QDialog):
    def __init__(self, setup: Setup, parent: QWidget) -> None:
        super().__init__(parent)
        self.setup = setup
        self.setWindowTitle(self.tr("Curtain keys"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        form = QFormLayout()
        self._editors = {action: self._editor(action) for action in Action}
        for action, editor in self._editors.items():
            form.addRow(action_name(action), editor)
        form.addRow(self.tr("Size of a step"), self._step_box())
        self._refusal = paragraph("", "notice")
        self._refusal.hide()
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        advice = self.tr(
            "These keys work in every program while the curtain is up. "
            "Press a new key in its box, or Backspace to turn it off."
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        layout.addWidget(paragraph(advice, "muted"))
        layout.addLayout(form)
        layout.addWidget(self._refusal)
        layout.addWidget(buttons)
        self.setMinimumWidth(420)

    def _editor(self, action: Action) -> QKeySequenceEdit:
        editor = QKeySequenceEdit(key_sequence(self.setup.keys.get(action)))
        editor.setObjectName(action.value)
        editor.setAccessibleName(action_name(action))
        editor.setMaximumSequenceLength(1)
        editor.setClearButtonEnabled(True)
        editor.keySequenceChanged.connect(lambda: self._take(action))
        return editor

    def _step_box(self) -> QDoubleSpinBox:
        box = QDoubleSpinBox(decimals=1, singleStep=0.1, suffix=self.tr("% of the height"))
        box.setRange(*STEP_RANGE)
        box.setValue(self.setup.step)
        box.valueChanged.connect(self._take_step)
        return box

    def _take_step(self, step: float) -> None:
        self.setup = replace(self.setup, step=step)

    def _take(self, action: Action) -> None:
        editor = self._editors[action]
        text = editor.keySequence().toString(QKeySequence.SequenceFormat.PortableText)
        refusal = ""
        try:
            chord = None if text in ("", "Backspace", "Del") else Chord.parse(text)
        except ValueError:
            refusal = self.tr("That key cannot be used.")
        else:
            refusal = self._objection(action, chord) if chord else ""
            if not refusal:
                self.setup = self.setup.with_key(action, chord)
        self._refusal.setText(refusal)
        self._refusal.setVisible(bool(refusal))
        with QSignalBlocker(editor):
            editor.setKeySequence(key_sequence(self.setup.keys.get(action)))

    def _objection(self, action: Action, chord: Chord) -> str:
        if chord.blocks_typing:
            text = self.tr("{key} could no longer be typed. Hold Ctrl or Alt with it.")
            return text.format(key=chord_text(chord))
        holder = self.setup.holder(chord)
        if holder and holder is not action:
            text = self.tr("{key} is already the key for “{action}”.")
            return text.format(key=chord_text(chord), action=action_name(holder))
        return ""
