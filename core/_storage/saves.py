"""The saved games of one kind: the newest is the one in progress, the others the recent ones."""

import os
import re
import time
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path

from triptych.core._game.playthrough import AnyPlaythrough, Notes, Playthrough
from triptych.core._games import Game, game_of
from triptych.core._kinds import kind_of
from triptych.core._reading.codes import read_code, write_code
from triptych.core._storage import documents
from triptych.core._storage.documents import Document, Report, duration, typed

RECENT_GAMES = 5
_LAST_STAMP = 1 << 63


@dataclass(frozen=True, slots=True)
class SavedGame:
    playthrough: AnyPlaythrough
    saved: float  # seconds since the epoch


@dataclass(frozen=True, slots=True)
class _Summary:
    stamp: int
    finished: bool
    played: bool


def snapshot(game: AnyPlaythrough) -> Document:
    """A copy that another thread may write while play goes on."""
    return {
        "start": write_code(game.start),
        "moves": game.moves.copy(),
        "position": game.position,
        "finished": game.board.finished,
        **asdict(game.notes),
    }


def restore(document: Document) -> AnyPlaythrough:
    """Replays the whole game, and raises if any part of it is unsound."""
    notes = Notes(
        identity=typed(document, "identity", str),
        seconds=duration(document, "seconds"),
        ranked=typed(document, "ranked", bool),
        assisted=typed(document, "assisted", bool),
        picture=typed(document, "picture", str),
        daily=typed(document, "daily", str),
        par=None if document["par"] is None else typed(document, "par", int),
        par_proven=typed(document, "par_proven", bool),
    )
    # These two go into files' names.
    if not re.fullmatch(r"[0-9a-f]{16}", notes.identity) or re.search(r"[^\w-]", notes.picture):
        raise ValueError("identity or picture")
    if notes.daily:
        date.fromisoformat(notes.daily)
    moves = typed(document, "moves", list)
    if any(type(move) is not int for move in moves):
        raise TypeError("moves")
    start = read_code(typed(document, "start", str))
    game = Playthrough.replayed(kind_of(start), start, moves, notes)
    game.position = typed(document, "position", int)
    if not 0 <= game.position <= len(moves) or game.board.finished != document["finished"]:
        raise ValueError("position")
    return game


class Saves:
    """Not for two threads at once. Writing raises OSError."""

    def __init__(self, data_dir: Path, game: Game, report: Report) -> None:
        self._folder = data_dir / "saves" / game
        self._game = game
        self._report = report
        self._path: Path | None = None  # the file of the game in progress
        self._identity = ""
        self._seen: tuple[int, int] | None = None  # that file, as this instance left it
        self._stamp = 0
        self._offered: dict[str, Path] = {}

    def resume(self) -> AnyPlaythrough | None:
        for path, _ in self._summaries():
            if saved := self._load(path):
                self._adopt(path, saved.playthrough.notes.identity)
                return saved.playthrough
        return None

    def recent(self) -> list[SavedGame]:
        """The unfinished games that were replaced, newest first."""
        games = []
        self._offered.clear()
        for path, summary in self._summaries():
            if path != self._path and not summary.finished and (saved := self._load(path)):
                notes = saved.playthrough.notes
                self._offered.setdefault(notes.identity, path)
                games.append(saved)
        return games[:RECENT_GAMES]

    def save(self, document: Document) -> None:
        identity = document["identity"]
        replaces = identity != self._identity
        path = self._offered.pop(identity, None) if replaces else self._path
        if path is None or (not replaces and _fingerprint(path) != self._seen):
            # A new game, or one that another instance has played on: both versions are kept.
            path = self._folder / f"{os.urandom(8).hex()}.json"
        # The order of games survives a clock that was put back.
        self._stamp = max(time.time_ns(), self._stamp + 1)
        documents.write_document(path, {"saved": self._stamp, **document})
        self._adopt(path, identity)
        if replaces:
            self._forget_old_games()

    def _adopt(self, path: Path, identity: str) -> None:
        self._path, self._identity, self._seen = path, identity, _fingerprint(path)

    def _load(self, path: Path) -> SavedGame | None:
        def parse(document: Document) -> SavedGame:
            game = restore(document)
            if game_of(game.start) != self._game:
                raise ValueError("the other game")
            return SavedGame(game, _summarise(document).stamp / 1e9)

        return documents.read_document(path, parse, self._report)

    def _summaries(self) -> list[tuple[Path, _Summary]]:
        found = list(documents.read_folder(self._folder, _summarise, self._report))
        self._stamp = max([self._stamp, *(summary.stamp for _, summary in found)])
        return sorted(found, key=lambda entry: -entry[1].stamp)

    def _forget_old_games(self) -> None:
        others = [entry for entry in self._summaries() if entry[0] != self._path]
        # Leafing through deals must not push out a game that was really played.
        others.sort(key=lambda entry: not entry[1].played)
        kept = [path for path, summary in others if not summary.finished][:RECENT_GAMES]
        for path, _ in others:
            if path not in kept:
                path.unlink(missing_ok=True)
        documents.remove_abandoned_drafts(self._folder)


def _summarise(document: Document) -> _Summary:
    stamp = typed(document, "saved", int)
    if not 0 <= stamp < _LAST_STAMP:
        raise ValueError("saved")
    return _Summary(stamp, typed(document, "finished", bool), bool(typed(document, "moves", list)))


def _fingerprint(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns
