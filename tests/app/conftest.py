import gc

import pytest
import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog

from tests.app.driving import Player, flush
from tests.games import game_from
from triptych.app._runtime.collector import Collector
from triptych.app._settings.language import use_language
from triptych.app._settings.places import open_settings
from triptych.app._shell.window import MainWindow
from triptych.app._startup.arguments import Arguments
from triptych.core._game.playthrough import Notes
from triptych.core._reading.codes import read_code

QUIET = ("sound", "welcome/puzzle", "welcome/curtain", "welcome/stones")


@pytest.fixture(autouse=True)
def collector(qapp):
    owner = QObject()
    Collector(owner)
    yield
    shiboken6.delete(owner)
    gc.enable()


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens a main window on the test's own data. `deal` is a code, taken as freshly dealt."""
    windows = []

    def start(tab=None, deal=None, language="en", data_dir=tmp_path, **settings):
        store = open_settings(data_dir)
        for key, value in ({key: store.value(key, False) for key in QUIET} | settings).items():
            store.setValue(key, value)
        use_language(language)
        window = MainWindow(Arguments(start=tab, data_dir=data_dir))
        windows.append(window)
        window.show()
        player = Player(window)
        player.focus()
        if deal:
            player.page.session.begin(game_from(read_code(deal), notes=Notes(ranked=True)))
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
