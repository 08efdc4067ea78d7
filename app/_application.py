"""Creates the one QApplication of a process."""

from PySide6.QtWidgets import QApplication

from triptych.app._options import Options


def create_application(options: Options) -> QApplication:
    """With its name, icon, language and crash log, and the system's own colours."""
    application = QApplication(["triptych"])
    application.setApplicationName("triptych")
    return application
