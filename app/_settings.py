"""Where preferences are kept."""

from pathlib import Path

from PySide6.QtCore import QSettings


def open_settings(data_dir: Path | None) -> QSettings:
    if data_dir is not None:
        return QSettings(str(data_dir / "settings.ini"), QSettings.Format.IniFormat)
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "triptych", "settings")
