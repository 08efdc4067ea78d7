"""The best ten games for each game, size, number of colours and rule set."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from triptych.core._game.playthrough import AnyPlaythrough
from triptych.core._games import Board, Game, game_of
from triptych.core._reading.codes import read_code, write_code
from triptych.core._stones.board import StonesBoard
from triptych.core._storage import documents
from triptych.core._storage.documents import Document, Report, duration, typed

TABLE_LENGTH = 10


@dataclass(frozen=True, slots=True)
class Record:
    identity: str  # the game's, so that it counts once however often it ends
    start: Board
    moves: int
    score: int  # 0 for a puzzle
    seconds: float
    assisted: bool
    day: date

    @classmethod
    def of(cls, game: AnyPlaythrough, day: date) -> Record:
        score = game.board.score if isinstance(game.board, StonesBoard) else 0
        notes = game.notes
        return cls(
            notes.identity, game.start, game.position, score, notes.seconds, notes.assisted, day
        )

    @property
    def order(self) -> tuple[bool, int, float, date]:
        result = -self.score if isinstance(self.start, StonesBoard) else self.moves
        return self.assisted, result, self.seconds, self.day


def category(board: Board) -> str:
    size = f"{board.width}x{board.height}"
    return f"{size}c{board.colours}-{board.rules.name}" if isinstance(board, StonesBoard) else size


class Records:
    def __init__(self, data_dir: Path, game: Game, report: Report) -> None:
        self._folder = data_dir / "records" / game
        self._game = game
        self._report = report

    def tables(self) -> dict[str, list[Record]]:
        """Each category that has records, best first."""
        names = sorted({path.parent.name for path in self._folder.glob("*/*.json")})
        tables = {name: [record for _, record in self._table(name)] for name in names}
        return {name: table[:TABLE_LENGTH] for name, table in tables.items() if table}

    def add(self, record: Record) -> int | None:
        """The record's place from 1, or None if it is not among the best. Raises OSError."""
        name = category(record.start)
        path = self._folder / name / f"{record.identity}.json"
        if path.exists():
            return None
        document = {
            "identity": record.identity,
            "start": write_code(record.start),
            "moves": record.moves,
            "score": record.score,
            "seconds": record.seconds,
            "assisted": record.assisted,
            "day": record.day.isoformat(),
        }
        documents.write_document(path, document)
        paths = [entry for entry, _ in self._table(name)]
        for beaten in paths[TABLE_LENGTH:]:
            beaten.unlink(missing_ok=True)
        return paths.index(path) + 1 if path in paths[:TABLE_LENGTH] else None

    def _table(self, name: str) -> list[tuple[Path, Record]]:
        def parse(document: Document) -> Record:
            record = Record(
                typed(document, "identity", str),
                read_code(typed(document, "start", str)),
                typed(document, "moves", int),
                typed(document, "score", int),
                duration(document, "seconds"),
                typed(document, "assisted", bool),
                date.fromisoformat(typed(document, "day", str)),
            )
            if (game_of(record.start), category(record.start)) != (self._game, name):
                raise ValueError("another table's record")
            if not (0 < record.moves < 1 << 31 and abs(record.score) < 1 << 31):
                raise ValueError("no game ends so")
            return record

        found = documents.read_folder(self._folder / name, parse, self._report)
        return sorted(found, key=lambda entry: entry[1].order)
