"""The options of the chosen preset."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from triptych.app._curtain.desktops.base import Desktop
from triptych.app._curtain.tab.key_summary import KeySummary
from triptych.app._curtain.tab.keys_dialog import KeysDialog
from triptych.core._curtain.presets import BAND_RANGE, Preset, Setup, default_setup

_SWATCH = QSize(28, 16)
_WIDTH_IN_LINES = 17


class OptionsCard(QFrame):
    """Reports each change as a whole new setup, and shows whichever setup it is given."""

    edited = Signal(Setup)

    def __init__(self, desktop: Desktop) -> None:
        super().__init__()
        self._desktop = desktop
        self._setup = default_setup(Preset.CLASSIC)
        self._showing = False
        self.setProperty("role", "card")
        self._form = QFormLayout(verticalSpacing=8)
        self._colour = QPushButton()
        self._colour.setIconSize(_SWATCH)
        self._colour.clicked.connect(self._choose_colour)
        self._form.addRow(self.tr("Colour"), self._colour)
        self._colour.setAccessibleName(self.tr("Colour"))
        self._monitor = QComboBox(minimumContentsLength=8)
        self._monitor.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._monitor.activated.connect(lambda: self._edit(monitor=self._monitor.currentData()))
        self._form.addRow(self.tr("Monitor"), self._monitor)
        self._monitor.setAccessibleName(self.tr("Monitor"))
        self._transparency = self._slider("transparency", self.tr("Starting transparency"), 0, 100)
        self._band = self._slider("band", self.tr("Height of the band"), *BAND_RANGE)
        self._follow = self._switch("follow", self.tr("Follow the pointer"))
        self._on_top = self._switch("on_top", self.tr("Stay on top"))
        self._click_through = self._switch("click_through", self.tr("Let clicks through"))
        keys = QPushButton(self.tr("Keys…"))
        keys.clicked.connect(self._choose_keys)
        restore = QPushButton(self.tr("Restore defaults"))
        restore.clicked.connect(lambda: self.edited.emit(default_setup(self._setup.preset)))
        buttons = QHBoxLayout()
        buttons.addWidget(keys)
        buttons.addWidget(restore)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 14, 14, 14)
        layout.addLayout(self._form)
        self._key_summary = KeySummary()
        layout.addWidget(self._key_summary, stretch=1)
        layout.addLayout(buttons)

    def sizeHint(self) -> QSize:
        """Wide enough for the keys, which the page grants when it has the room."""
        return (
            super().sizeHint().expandedTo(QSize(_WIDTH_IN_LINES * self.fontMetrics().height(), 0))
        )

    def show_setup(self, setup: Setup, composited: bool) -> None:
        self._setup, self._showing = setup, True
        self._show_colour()
        self._show_monitors()
        self._transparency.slider.setValue(setup.transparency)
        self._band.slider.setValue(setup.band)
        self._follow.setChecked(setup.follow)
        for row in (self._band, self._follow):
            self._form.setRowVisible(row, setup.preset is Preset.BAND)
        self._on_top.setChecked(setup.on_top)
        self._click_through.setChecked(setup.click_through and composited)
        self._click_through.setEnabled(composited)
        self._key_summary.show_setup(setup)
        self._showing = False

    def _edit(self, **options: Any) -> None:
        if not self._showing:
            self.edited.emit(replace(self._setup, **options))

    def _slider(self, option: str, name: str, least: int, most: int) -> "_PercentSlider":
        row = _PercentSlider(name, least, most)
        row.slider.setObjectName(option)
        row.slider.valueChanged.connect(lambda value: self._edit(**{option: value}))
        self._form.addRow(row)
        return row

    def _switch(self, option: str, name: str) -> QCheckBox:
        box = QCheckBox(name)
        box.setObjectName(option)
        box.toggled.connect(lambda checked: self._edit(**{option: checked}))
        self._form.addRow(box)
        return box

    def _shade_colour(self) -> QColor:
        return QColor(self._setup.colour) if self._setup.colour else self._desktop.menu_colour()

    def _show_colour(self) -> None:
        swatch = QPixmap(_SWATCH * 2)
        swatch.fill(Qt.GlobalColor.transparent)
        with QPainter(swatch) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.GlobalColor.gray)
            painter.setBrush(self._shade_colour())
            painter.drawRoundedRect(QRectF(swatch.rect()).adjusted(1, 1, -8, -1), 7, 7)
        self._colour.setIcon(swatch)
        self._colour.setText(self._setup.colour or self.tr("As menus"))

    def _show_monitors(self) -> None:
        self._monitor.clear()
        self._monitor.addItem(self.tr("Primary"), "")
        for screen in QGuiApplication.screens():
            if screen.name():
                self._monitor.addItem(screen.name(), screen.name())
        chosen = self._setup.monitor
        if self._monitor.findData(chosen) < 0:
            self._monitor.addItem(self.tr("{name} (unplugged)").format(name=chosen), chosen)
        self._monitor.setCurrentIndex(self._monitor.findData(chosen))

    def _choose_colour(self) -> None:
        dialog = QColorDialog(self._shade_colour(), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self._edit(colour=colour.name()))
        dialog.open()

    def _choose_keys(self) -> None:
        dialog = KeysDialog(self._setup, self)
        dialog.accepted.connect(lambda: self.edited.emit(dialog.setup))
        dialog.open()


class _PercentSlider(QWidget):
    """A slider under its name and value."""

    def __init__(self, name: str, least: int, most: int) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(least, most)
        self.slider.setAccessibleName(name)
        value = QLabel(f"{least}%")
        self.slider.valueChanged.connect(lambda percent: value.setText(f"{percent}%"))
        heading = QHBoxLayout()
        heading.addWidget(QLabel(name), stretch=1)
        heading.addWidget(value)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(2)
        layout.addLayout(heading)
        layout.addWidget(self.slider)
