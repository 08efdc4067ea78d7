"""The Settings dialog. Choices act at once; a new language, when it closes."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from triptych.app._look.dialog import Dialog
from triptych.app._settings.settings import THEMES, Settings
from triptych.app._startup.arguments import languages


class SettingsDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(QCoreApplication.translate("SettingsDialog", "Settings"), parent)
        self._settings = settings
        self.setMinimumWidth(380)
        system = self.tr("Follow the system")
        themes = dict(zip(THEMES, (system, self.tr("Light"), self.tr("Dark")), strict=True))
        names = {"": system} | {code: _own_name(code) for code in languages()}
        form = self.add_form()
        form.addRow(self.tr("Theme"), self._choice("theme", themes, settings.theme))
        form.addRow(self.tr("Language"), self._choice("language", names, settings.language))
        form.addRow(self._switch("motion", self.tr("Animate moves"), settings.motion))
        form.addRow(self._switch("par", self.tr("Show par"), settings.shows_par))

    def _choice(self, key: str, names: dict[str, str], current: str) -> QComboBox:
        box = QComboBox()
        box.setObjectName(key)
        box.addItems(list(names.values()))
        values = list(names)
        box.setCurrentIndex(values.index(current))
        settings = self._settings
        box.currentIndexChanged.connect(lambda index: settings.set(key, values[index]))
        return box

    def _switch(self, key: str, text: str, current: bool) -> QCheckBox:
        box = QCheckBox(text)
        box.setObjectName(key)
        box.setChecked(current)
        box.toggled.connect(partial(self._settings.set, key))
        return box


def _own_name(code: str) -> str:
    # Qt would say "American English".
    return "English" if code == "en" else QLocale(code).nativeLanguageName().capitalize()
