"""Where settings and games are kept."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

from triptych.app._runtime.relaunch import portable_data_folder


def open_settings(data_dir: Path | None) -> QSettings:
    if data_dir := data_dir or portable_data_folder():
        return QSettings(str(data_dir / "settings.ini"), QSettings.Format.IniFormat)
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "triptych", "settings")


def data_folder(data_dir: Path | None) -> Path:
    if data_dir := data_dir or portable_data_folder():
        return data_dir
    standard = QStandardPaths.StandardLocation.GenericDataLocation
    return Path(QStandardPaths.writableLocation(standard), "triptych")
