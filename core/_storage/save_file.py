"""One game's place on disk."""

import json
import os
from contextlib import suppress
from pathlib import Path

from triptych.core._storage import documents
from triptych.core._storage.claims import Claim, claimed_by_others
from triptych.core._storage.documents import UNSOUND, Document


class SaveFile:
    """The game's thread sets `wanted`, and one other thread may do all the rest.

    Two windows can play on from one save, so it is the file, and not the game's identity, that says
    which version is whose. A window never writes its moves over a version that another has open or
    has played on: it moves to a new file, and both are kept.
    """

    def __init__(self, path: Path, document: Document, stored: bool) -> None:
        self.path = path
        self.wanted = document
        self.claim: Claim | None = None
        self._stored = document if stored else None

    def write(self) -> None:
        """Claims the file and brings it up to date. Raises OSError, and can then be tried again."""
        document = self.wanted
        self._take_claim()
        try:
            if self._stored is not None and not self._may_replace(self._stored, document):
                self.release()
                self.path, self._stored = fresh_path(self.path.parent), None
                self._take_claim()
        except FileNotFoundError:
            self._stored = None
        if document is not self._stored:
            documents.write_document(self.path, document)
            self._stored = document

    def release(self) -> None:
        if self.claim is not None:
            self.claim.release()
            self.claim = None

    def _take_claim(self) -> None:
        # Where this fails, so will any write, and that is told.
        with suppress(OSError):
            self.claim = self.claim or Claim(self.path)

    def _may_replace(self, stored: Document, document: Document) -> bool:
        try:
            found = json.loads(self.path.read_bytes())
            if any(found[key] != stored[key] for key in ("saved", "position", "moves")):
                return False
        except UNSOUND:
            return False
        only_notes = document["saved"] == stored["saved"]
        return only_notes or self.path not in claimed_by_others(self.path.parent, self.claim)


def fresh_path(folder: Path) -> Path:
    return folder / f"{os.urandom(8).hex()}.json"
