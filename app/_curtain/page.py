"""The Curtain tab: presets, their options, a miniature to try them on, and the start button."""

from dataclasses import replace

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QHBoxLayout,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from triptych.app._curtain.desktops.choose import current_desktop
from triptych.app._curtain.model import Model
from triptych.app._curtain.store import chosen_preset, load_setup, save_setup
from triptych.app._curtain.tab.miniature import Miniature, posed
from triptych.app._curtain.tab.options_card import OptionsCard
from triptych.app._curtain.tab.process import CurtainProcess
from triptych.app._curtain.wording import no_compositor
from triptych.app._look.widgets import announce, button, label
from triptych.app._startup.arguments import Arguments
from triptych.core._curtain.presets import Preset, Setup


class CurtainPage(QWidget):
    curtain_opened = Signal()
    curtain_closed = Signal()

    def __init__(
        self, settings: QSettings, options: Arguments, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self._settings = settings
        self._desktop = current_desktop()
        self._report = ""  # what the last curtain had to say
        setup = load_setup(settings, chosen_preset(settings))
        self._model = Model(posed(setup, self._desktop.composited()), self)
        self._model.changed.connect(self._show_reading)
        self._process = CurtainProcess(options, self)
        self._process.opened.connect(self.curtain_opened)
        self._process.closed.connect(self._closed)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(16, 12, 16, 14)
        layout.setSpacing(16)
        layout.addLayout(self._build_preview(), stretch=1)
        layout.addLayout(self._build_controls())
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._refresh)
        application.screenRemoved.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()  # a compositor may have come or gone

    def _build_preview(self) -> QVBoxLayout:
        names = {
            Preset.CLASSIC: self.tr("Classic"),
            Preset.REVEAL: self.tr("Reveal"),
            Preset.BAND: self.tr("Reading band"),
        }
        self._presets = {preset: QRadioButton(name) for preset, name in names.items()}
        group, choices = QButtonGroup(self), QHBoxLayout()
        choices.setSpacing(20)
        choices.addStretch()
        for preset, choice in self._presets.items():
            group.addButton(choice)
            choices.addWidget(choice)
            choice.clicked.connect(lambda _=False, preset=preset: self._choose(preset))
        choices.addStretch()
        self._purpose = label("", "muted", wrap=True)
        self._miniature = Miniature(self._model, self._desktop)
        self._reading = label("", "", wrap=True)
        hint = self.tr("Try it: drag or double-click a rail, or use the arrow keys and Space.")
        self._miniature.setAccessibleDescription(hint)
        self._hint = label(hint, "muted", wrap=True)
        self._notice = label("", "notice", wrap=True)
        self._notice.setObjectName("curtain-notice")
        for line in (self._purpose, self._reading, self._hint):
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        column = QVBoxLayout()
        column.setSpacing(6)
        column.addLayout(choices)
        column.addWidget(self._purpose)
        column.addWidget(self._miniature, stretch=1)
        for line in (self._reading, self._hint, self._notice):
            column.addWidget(line)
        return column

    def _build_controls(self) -> QVBoxLayout:
        self._card = OptionsCard(self._desktop)
        self._card.edited.connect(self._edit)
        start = button(self.tr("Start curtain"), "primary")
        start.setMinimumHeight(40)
        start.clicked.connect(self._start)
        way_out = label(self.tr("Right-click a rail to close it."), "muted", wrap=True)
        way_out.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        column = QVBoxLayout()
        column.setSpacing(8)
        column.addWidget(self._card, stretch=1)
        column.addWidget(start)
        column.addWidget(way_out)
        return column

    def _choose(self, preset: Preset) -> None:
        self._edit(load_setup(self._settings, preset))

    def _edit(self, setup: Setup) -> None:
        save_setup(self._settings, setup)
        self._report = ""
        before = self._model.state
        after = posed(setup, before.stage.composited)
        same_preset = setup.preset is before.setup.preset
        self._model.set(replace(after, level=before.level) if same_preset else after)
        self._refresh()

    def _refresh(self) -> None:
        state, composited = self._model.state, self._desktop.composited()
        self._model.set(state.on(replace(state.stage, composited=composited)))
        self._presets[state.setup.preset].setChecked(True)
        self._card.show_setup(state.setup, composited)
        purposes = {
            Preset.CLASSIC: self.tr("A translucent curtain that unrolls from the top."),
            Preset.REVEAL: self.tr("An opaque shade that uncovers a page line by line."),
            Preset.BAND: self.tr("A clear band that keeps your place in the text."),
        }
        self._purpose.setText(purposes[state.setup.preset])
        self._notice.setText(self._report or ("" if composited else no_compositor()))
        self._notice.setVisible(bool(self._notice.text()))
        self._show_reading()

    def _show_reading(self) -> None:
        state = self._model.state
        text = self.tr("Height {height}% · transparency {transparency}%")
        reading = text.format(height=round(state.height), transparency=state.transparency)
        if reading != self._reading.text() and self._miniature.hasFocus() and not state.dragging:
            announce(self._miniature, reading)
        self._reading.setText(reading)

    def _start(self) -> None:
        self._settings.sync()  # the curtain reads them from the file
        self._process.start()

    def _closed(self, report: str) -> None:
        self._report = report
        self._refresh()
        self.curtain_closed.emit()
