"""Where settings and games are kept."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths


def open_settings(data_dir: Path | None) -> QSettings:
    if data_dir is not None:
        return QSettings(str(data_dir / "settings.ini"), QSettings.Format.IniFormat)
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "triptych", "settings")


def data_folder(data_dir: Path | None) -> Path:
    standard = QStandardPaths.StandardLocation.GenericDataLocation
    return data_dir or Path(QStandardPaths.writableLocation(standard), "triptych")
