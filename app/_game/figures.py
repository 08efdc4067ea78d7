"""Moves, time and par, beside the board."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from triptych.app._game.session import Session
from triptych.app._game.wording import clock_text
from triptych.app._look.widgets import label
from triptych.app._settings.settings import Settings
from triptych.core._games import game_of


class Figures(QWidget):
    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__()
        self._session = session
        self._settings = settings
        self._moves, self._time, self._par = label(role="figure"), label(role="figure"), label()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        captions = label(self.tr("Moves"), "muted"), label(self.tr("Time"), "muted")
        for column, figure in enumerate((self._moves, self._time)):
            grid.addWidget(captions[column], 0, column)
            grid.addWidget(figure, 1, column)
            grid.setColumnStretch(column, 1)
            captions[column].setBuddy(figure)
        grid.addWidget(self._par, 2, 0, 1, 2)
        self._par.setContentsMargins(0, 4, 0, 0)
        for name, each in (("moves", self._moves), ("time", self._time), ("par", self._par)):
            each.setObjectName(name)
        for each in (*captions, self._moves, self._time, self._par):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self._show_time)
        session.changed.connect(self._refresh)
        settings.changed.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        # The clock is let run just after this.
        self._tick.start(0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._tick.stop()

    def _refresh(self) -> None:
        game = self._session.game
        self._moves.setText(str(game.position))
        self._show_time()
        self._par.setVisible(self._settings.shows_par and game.kind.foreseeable(game.start))
        if game.notes.par is None:
            text = self.tr("Par: not known yet")
        elif not game.notes.par_proven:
            text = self.tr("Par {par} (best found)")
        elif game_of(game.start) == "puzzle":
            text = self.tr("Par {par} (shortest)")
        else:
            text = self.tr("Par {par} (best possible)")
        self._par.setText(text.format(par=game.notes.par))

    def _show_time(self) -> None:
        seconds = self._session.seconds
        self._time.setText(clock_text(seconds))
        if self._session.clock_runs:
            self._tick.start(1001 - int(seconds * 1000) % 1000)
