import pytest
from PySide6.QtWidgets import QDialog

from tests.app.driving import Player, flush
from triptych.app._i18n import use_language
from triptych.app._options import Options
from triptych.app._settings import open_settings
from triptych.app._shell.window import MainWindow
from triptych.core._playthrough import Notes, Playthrough
from triptych.core._reading.codes import read_code


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens a main window on the test's own data. `deal` is a code, taken as freshly dealt."""
    windows = []

    def start(tab=None, deal=None, language="en", data_dir=tmp_path, **preferences):
        settings = open_settings(data_dir)
        for key, value in preferences.items():
            settings.setValue(key, value)
        use_language(language)
        window = MainWindow(Options(start=tab, data_dir=data_dir))
        windows.append(window)
        window.show()
        player = Player(window)
        player.focus()
        if deal:
            player.page.session.begin(Playthrough(read_code(deal), Notes(ranked=True)))
            player.rest()
        return player

    yield start
    for window in windows:
        for dialog in window.findChildren(QDialog):
            dialog.close()
        window.close()
        window.deleteLater()
    flush()
    use_language("en")
