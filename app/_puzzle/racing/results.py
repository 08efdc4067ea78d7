"""The stored timed solves, in a journal for each size."""

from functools import partial

from PySide6.QtCore import QDateTime, QObject, Qt, Signal
from shiboken6 import isValid

from triptych.app._keeping.disk import Disk
from triptych.core._puzzle.racing import Solve, Standings
from triptych.core._storage.documents import Document, typed


def _parse(entry: Document) -> Solve:
    solve = Solve(typed(entry, "hundredths", int), typed(entry, "moves", int))
    if not (0 <= solve.time < 10**12 and 0 < solve.moves < 10**12):
        raise ValueError("a time or a count of moves")
    return solve


class Results(QObject):
    """They are read anew after each solve, so that those of another window count too."""

    arrived = Signal(object)  # the Standings of the size that is open

    def __init__(self, disk: Disk, parent: QObject) -> None:
        super().__init__(parent)
        self._disk = disk
        self._journal = ""

    def open(self, size: str) -> None:
        if self._journal != f"races/{size}":
            self._journal = f"races/{size}"
            self.arrived.emit(Standings())
            self._read()

    def add(self, solve: Solve) -> None:
        now = QDateTime.currentDateTimeUtc().toString(Qt.DateFormat.ISODate)
        entry = {"hundredths": solve.time, "moves": solve.moves, "when": now}
        self._disk.append(self._journal, entry)
        self._read()

    def _read(self) -> None:
        journal = self._disk.journal(self._journal)
        then = partial(self._receive, self._journal)
        self._disk.read(lambda: Standings(journal.read(_parse)), then)

    def _receive(self, journal: str, standings: Standings) -> None:
        if isValid(self) and journal == self._journal:
            self.arrived.emit(standings)
