"""The chosen preset and each preset's options, among the application's settings."""

from PySide6.QtCore import QSettings

from triptych.core._curtain.presets import Preset
from triptych.core._curtain.setup import OLD_BAND_HEIGHT, Setup, default_setup, restored_setup


def chosen_preset(settings: QSettings) -> Preset:
    name = settings.value("curtain/preset")
    return next((preset for preset in Preset if preset == name), Preset.CLASSIC)


def choose_preset(settings: QSettings, preset: Preset) -> None:
    settings.setValue("curtain/preset", preset.value)


def load_setup(settings: QSettings, preset: Preset) -> Setup:
    names = (*default_setup(preset).stored(), OLD_BAND_HEIGHT)
    values = {name: settings.value(f"curtain/{preset}/{name}") for name in names}
    return restored_setup(preset, {k: str(v) for k, v in values.items() if v is not None})


def save_setup(settings: QSettings, setup: Setup) -> None:
    """Only what differs from the defaults."""
    changes = setup.changes_from(default_setup(setup.preset))
    for name in (*setup.stored(), OLD_BAND_HEIGHT):
        key = f"curtain/{setup.preset}/{name}"
        if name in changes:
            settings.setValue(key, changes[name])
        else:
            settings.remove(key)
