"""The game in progress. Every change to it passes through here, and views only listen."""

from time import monotonic

from PySide6.QtCore import QObject, Signal

from triptych.core._game.playthrough import Playthrough


class Session(QObject):
    began = Signal()  # another game took the place of the last
    stepped = Signal(int)  # from this position to the next or the previous one
    jumped = Signal()
    changed = Signal()  # after each of those, and when the game's notes change
    ended = Signal()  # a move has finished the game
    paused = Signal()

    def __init__(self, game: Playthrough, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        self._watched = False
        self._underway = game.position > 0
        self._running_since: float | None = None

    @property
    def seconds(self) -> float:
        running = 0.0 if self._running_since is None else monotonic() - self._running_since
        return self.game.notes.seconds + running

    @property
    def clock_runs(self) -> bool:
        return self._running_since is not None

    def begin(self, game: Playthrough) -> None:
        self._stop_clock()
        self.paused.emit()
        self.game = game
        self._underway = game.position > 0
        self._wind_clock()
        self.began.emit()
        self.changed.emit()

    def play(self, move: int) -> None:
        if self.game.play(move):
            self._moved_from(self.game.position - 1)

    def undo(self) -> None:
        self.go_to(self.game.position - 1)

    def redo(self) -> None:
        self.go_to(self.game.position + 1)

    def go_to(self, position: int) -> None:
        previous = self.game.position
        if self.game.go_to(position):
            self._moved_from(previous)

    def restart(self) -> None:
        if self.game.can_undo:
            self._stop_clock()
            self.game.restart()
            self._underway = False
            self.jumped.emit()
            self.changed.emit()

    def note_help(self) -> None:
        self.game.notes.assisted = True
        self._wind_clock()
        self.changed.emit()

    def offer_par(self, value: int, proven: bool) -> None:
        self.game.notes.par, self.game.notes.par_proven = value, proven
        self._wind_clock()
        self.changed.emit()

    def watch(self, watched: bool) -> None:
        """The clock runs only while the player can see the board."""
        if watched != self._watched:
            ran, self._watched = self.clock_runs, watched
            self._wind_clock()
            if ran:
                self.paused.emit()

    def _moved_from(self, previous: int) -> None:
        game = self.game
        self._underway = True
        self._wind_clock()
        finished = game.board.finished
        if abs(game.position - previous) == 1:
            self.stepped.emit(previous)
        else:
            self.jumped.emit()
        if finished and game.position > previous:
            self.ended.emit()
        self.changed.emit()

    def _stop_clock(self) -> None:
        self.game.notes.seconds = self.seconds
        self._running_since = None

    def _wind_clock(self) -> None:
        """Books the time so far, and lets the clock run on if it should."""
        self._stop_clock()
        if self._watched and self._underway and not self.game.board.finished:
            self._running_since = monotonic()
