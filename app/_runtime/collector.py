"""Keeps Python's garbage collector on the GUI thread.

Left alone, it runs on whichever thread happens to allocate. A Qt object among the garbage is then
destroyed there, and waits for one of Qt's mutexes while it holds the GIL; if the GUI thread holds
that mutex and wants the GIL, both wait for ever.
"""

import gc

from PySide6.QtCore import QAbstractEventDispatcher, QObject

_NEW_OBJECTS = 2000
_RUNS_PER_OLDER_RUN = 10


class Collector(QObject):
    """Collects when the event loop has run out of work, so it never wakes an idle program."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        QAbstractEventDispatcher.instance().aboutToBlock.connect(self._collect_if_due)

    def _collect_if_due(self) -> None:
        new, young_runs, middle_runs = gc.get_count()
        if new > _NEW_OBJECTS:
            if young_runs < _RUNS_PER_OLDER_RUN:
                gc.collect(0)
            else:
                gc.collect(1 if middle_runs < _RUNS_PER_OLDER_RUN else 2)
