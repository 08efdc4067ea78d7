"""One game of either kind: a start, the moves made, and how far undo has gone back."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field

from triptych.core._games import Board, has_refills, merit
from triptych.core._stones.board import StonesBoard


def _new_identity() -> str:
    return os.urandom(8).hex()


@dataclass(slots=True)
class Notes:
    """What is known of a game besides its moves. Undo restores none of it."""

    identity: str = field(default_factory=_new_identity)
    seconds: float = 0.0
    ranked: bool = False  # a first try at a fresh deal, which has not entered the records yet
    assisted: bool = False  # undo or the coach was used
    picture: str = ""  # on the tiles, or behind the stones
    daily: str = ""  # the ISO date, for a daily board
    par: int | None = None  # the best result known for the deal
    par_proven: bool = False


class Playthrough:
    def __init__(self, start: Board, notes: Notes | None = None) -> None:
        self.notes = notes or Notes()
        self.moves: list[int] = []  # those after `position` wait for redo
        self.boards = [start]
        self.position = 0

    @classmethod
    def replayed(
        cls, start: Board, moves: Iterable[int], notes: Notes | None = None
    ) -> Playthrough:
        """Raises ValueError at an illegal move."""
        game = cls(start, notes)
        for move in moves:
            board = game.boards[-1].after(move)
            if board is None:
                raise ValueError(f"move {len(game.boards)} is illegal")
            game.moves.append(move)
            game.boards.append(board)
        game.position = len(game.moves)
        return game

    @property
    def start(self) -> Board:
        return self.boards[0]

    @property
    def board(self) -> Board:
        return self.boards[self.position]

    @property
    def can_undo(self) -> bool:
        return self.position > 0

    @property
    def can_redo(self) -> bool:
        return self.position < len(self.moves)

    @property
    def result(self) -> int:
        """The score of stones, or the number of moves of a puzzle."""
        return self.board.score if isinstance(self.board, StonesBoard) else self.position

    def offer_par(self, value: int, proven: bool = False) -> None:
        """Keeps the best result known for the deal. One with refills has no par."""
        par, start = self.notes.par, self.start
        if has_refills(start) or self.notes.par_proven:
            return
        if par is None or merit(start, value) >= merit(start, par):
            self.notes.par, self.notes.par_proven = value, proven

    def play(self, move: int) -> bool:
        """Makes the move if it is legal. Another move than redo's forgets what was undone."""
        board = self.board.after(move)
        if board is None:
            return False
        if not (self.can_redo and self.moves[self.position] == move):
            self.moves[self.position :] = [move]
            self.boards[self.position + 1 :] = [board]
        self.position += 1
        return True

    def go_to(self, position: int) -> bool:
        """Undoes or redoes moves. False if there is no such other position."""
        if position == self.position or not 0 <= position <= len(self.moves):
            return False
        self.notes.assisted |= position < self.position
        self.position = position
        return True

    def restart(self) -> bool:
        """Begins a second try, with the first one left for redo."""
        if not self.go_to(0):
            return False
        self.notes.ranked = False
        self.notes.seconds = 0.0
        return True
