"""The Curtain tab: presets, their options, a miniature to try them on, and the start button.

While a curtain is up the same controls steer it, which makes the tab the presenter's desk.
"""

from PySide6.QtCore import QSettings, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from triptych.app._curtain.desktops.abilities import follows_slides
from triptych.app._curtain.desktops.choose import current_desktop
from triptych.app._curtain.tab.login_switch import LoginSwitch
from triptych.app._curtain.tab.miniature import Miniature
from triptych.app._curtain.tab.options_card import OptionsCard
from triptych.app._curtain.tab.preset_row import PresetRow
from triptych.app._curtain.tab.remote_buttons import RemoteButtons
from triptych.app._curtain.tab.steering import Steering
from triptych.app._curtain.wording import chord_text, no_compositor, preset_purpose
from triptych.app._launchers.login import can_start_at_login
from triptych.app._look.widgets import announce, button, label
from triptych.app._startup.arguments import Arguments
from triptych.core._curtain.commands import Command
from triptych.core._curtain.keys import Action
from triptych.core._curtain.state import Curtain


class CurtainPage(QWidget):
    curtain_opened = Signal()  # where the main window would be in its way
    curtain_closed = Signal()  # or the main window is wanted while it is up

    def __init__(
        self, settings: QSettings, arguments: Arguments, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        desktop = current_desktop()
        self._steering = Steering(settings, arguments, desktop, self)
        self._steering.window_unwanted.connect(self.curtain_opened)
        self._steering.window_wanted.connect(self.curtain_closed)
        self._steering.changed.connect(self._refresh)
        self._model = model = self._steering.model
        model.changed.connect(self._mind_state)
        self._shown: object = None
        self._presets = PresetRow()
        self._presets.chosen.connect(lambda name: model.ask(Command("preset", name)))
        self._miniature = Miniature(model, desktop)
        self._steering.slide_came.connect(self._miniature.show_slide)
        self._card = OptionsCard(desktop)
        self._card.edited.connect(lambda changes: model.ask(Command.configuring(changes)))
        self._login = LoginSwitch(settings, arguments)
        self._login.failed.connect(self._steering.say)
        self._lay_out()
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._refresh)
        application.screenRemoved.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._steering.tab_shown(True)
        moved = self.window().windowHandle().screenChanged
        moved.connect(self._mind_monitor, Qt.ConnectionType.UniqueConnection)

    def hideEvent(self, event: QHideEvent) -> None:
        self._steering.tab_shown(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._presets.fit(self.height())

    @Slot()
    def _mind_monitor(self) -> None:
        self._steering.mind_slide(self.isVisible())

    def _lay_out(self) -> None:
        layout, columns = QVBoxLayout(self), QHBoxLayout()
        layout.setContentsMargins(16, 10, 16, 10)
        layout.setSpacing(10)
        layout.addWidget(self._presets)
        layout.addLayout(columns, stretch=1)
        columns.setSpacing(16)
        columns.addLayout(self._build_preview(), stretch=1)
        columns.addLayout(self._build_controls())

    def _build_preview(self) -> QVBoxLayout:
        self._purpose = label("", "heading", wrap=True)
        self._buttons = RemoteButtons(self._model)
        self._reading = label("", "", wrap=True)
        self._hint = label("", "muted", wrap=True)
        self._notice = label("", "notice", wrap=True)
        self._notice.setObjectName("curtain-notice")
        for line in (self._purpose, self._reading, self._hint):
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        column = QVBoxLayout()
        column.setSpacing(4)
        column.addWidget(self._purpose)
        column.addWidget(self._miniature, stretch=1)
        for widget in (self._buttons, self._reading, self._hint, self._notice):
            column.addWidget(widget)
        return column

    def _build_controls(self) -> QVBoxLayout:
        self._start = button("", "primary")
        self._start.setMinimumHeight(40)
        self._start.clicked.connect(self._start_or_close)
        column = QVBoxLayout()
        column.setSpacing(6)
        column.addWidget(self._card, stretch=1)
        column.addWidget(self._start)
        column.addWidget(self._login, alignment=Qt.AlignmentFlag.AlignHCenter)
        if not can_start_at_login():
            self._login.hide()
        return column

    def _start_or_close(self) -> None:
        if self._steering.is_live:
            self._model.ask(Command("quit"))
        else:
            self._steering.start()

    def _mind_state(self) -> None:
        state = self._model.state
        if self._shown != (state.remembered, state.stage.composited):
            self._refresh()
        else:
            self._show_reading(state)

    def _refresh(self) -> None:
        state, live = self._model.state, self._steering.is_live
        setup = state.remembered
        self._shown = setup, state.stage.composited
        self._presets.show_preset(setup.preset)
        self._card.show_setup(setup, state.stage.composited)
        self._login.show_preset(setup.preset)
        self._start.setText(self.tr("Close curtain") if live else self.tr("Start curtain"))
        self._buttons.setVisible(live)
        desk = self.tr("The curtain is up. Steer it from here.")
        self._purpose.setText(desk if live else preset_purpose(setup.preset))
        self._hint.setText(self._advice(state))
        self._hint.setVisible(not live)
        self._miniature.setAccessibleDescription(self._hint.text())
        self._notice.setText(self._steering.report or self._limit(state))
        self._notice.setVisible(bool(self._notice.text()))
        self._show_reading(state)

    def _advice(self, state: Curtain) -> str:
        shape, forward = state.shape, state.setup.keys.get(Action.FORWARD)
        if shape.rails:
            return self.tr(
                "Try it: drag a rail. On the real curtain, right-click a rail to close it."
            )
        if forward:
            text = self.tr("Try it: drag the shade, or click it and press {key}.")
            return text.format(key=chord_text(forward))
        if shape.follows:
            return self.tr("Try it: move the pointer over the picture, and turn the wheel.")
        if shape.edges:
            return self.tr("Try it: drag the shade or its edge, or use the arrow keys.")
        if shape.slides:
            return self.tr("Try it: drag the band, or use the arrow keys.")
        return self.tr("Try a few colours: what helps is different for everyone.")

    def _limit(self, state: Curtain) -> str:
        if state.shape.lesson and not follows_slides():
            return self.tr(
                "This desktop does not let the curtain see your slides or turn them, "
                "so it uncovers in fixed steps."
            )
        return "" if state.stage.composited else no_compositor(state.setup)

    def _show_reading(self, state: Curtain) -> None:
        if state.shape.lesson:
            text = self.tr("Covered {height}% · transparency {transparency}%")
        else:
            text = self.tr("Height {height}% · transparency {transparency}%")
        reading = text.format(height=round(state.height), transparency=state.transparency)
        if reading != self._reading.text() and self._miniature.hasFocus() and not state.drag:
            announce(self._miniature, reading)
        self._reading.setText(reading)
