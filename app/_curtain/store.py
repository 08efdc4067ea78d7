"""The chosen preset and each preset's options, among the application's settings."""

from PySide6.QtCore import QSettings

from triptych.core._curtain.presets import Preset, Setup, default_setup, restored_setup


def chosen_preset(settings: QSettings) -> Preset:
    name = settings.value("curtain/preset")
    return next((preset for preset in Preset if preset == name), Preset.CLASSIC)


def load_setup(settings: QSettings, preset: Preset) -> Setup:
    values = {
        name: settings.value(f"curtain/{preset}/{name}") for name in default_setup(preset).stored()
    }
    return restored_setup(preset, {k: str(v) for k, v in values.items() if v is not None})


def save_setup(settings: QSettings, setup: Setup) -> None:
    """Makes its preset the chosen one."""
    settings.setValue("curtain/preset", setup.preset.value)
    defaults = default_setup(setup.preset).stored()
    for name, value in setup.stored().items():
        key = f"curtain/{setup.preset}/{name}"
        if value == defaults[name]:
            settings.remove(key)
        else:
            settings.setValue(key, value)
