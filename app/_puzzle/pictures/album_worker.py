"""The album, as the window uses it: nothing here waits for a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from triptych.app._keeping.game_files import GameFiles
from triptych.app._puzzle.pictures.album import Album
from triptych.app._runtime.worker import Worker
from triptych.core._puzzle.crop import Crop

_Result = TypeVar("_Result")


class AlbumWorker(QObject):
    failed = Signal(object)  # a ProblemError

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._album = Album(folder)
        self._changes = 0  # A list of the pictures in use is stale once this has moved on.
        self._worker = Worker(self)
        self._worker.failed.connect(self.failed)

    def ask(
        self,
        job: Callable[[Album], _Result],
        asker: QObject,
        then: Callable[[_Result], None],
    ) -> None:
        """The answer is dropped if `asker` is gone by then."""

        def answer(result: _Result) -> None:
            if isValid(asker):
                then(result)

        self._worker.run(partial(job, self._album), answer)

    def keep_only(self, picture: str) -> None:
        """Of the photos that were just taken in, stores the one that this name refers to."""
        self._changes += 1
        self._worker.run(partial(self._album.keep_only, Crop.named(picture).picture))

    def remove_unused(self, files: GameFiles, wanted: str) -> None:
        """Removes the photos of no saved game, but for that of the name `wanted`."""
        self._changes += 1
        files.fetch_pictures(partial(self._remove_all_but, self._changes, wanted))

    def close(self) -> None:
        self._worker.run(self._album.forget_new)
        self._worker.close()

    def _remove_all_but(self, changes: int, wanted: str, used: set[str] | None) -> None:
        if isValid(self) and changes == self._changes and used is not None:
            self._worker.run(partial(self._album.remove_all_but, used | {wanted}))
