"""Advice that builds on all that was found before.

A position's line only ever improves, and the next position inherits the rest of it. So each
puzzle hint that is followed leaves a shorter line, and hints cannot go round in a loop.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from triptych.core._coach.solvers import solve
from triptych.core._games import Board, merit
from triptych.core._playthrough import Playthrough
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._search import Budget, Line
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.solver import look_ahead

_POSITIONS_KEPT = 60_000


class _Entry(NamedTuple):
    moves: tuple[int, ...]  # shared by all the positions of one line
    played: int
    value: int
    proven: bool


class Adviser:
    def __init__(self) -> None:
        self._best: dict[Board, _Entry] = {}

    def advise(self, board: Board, budget: Budget) -> Line:
        """Under refills only the first move is given, since the rest cannot be known."""
        if isinstance(board, StonesBoard) and board.rules.refills:
            plan = look_ahead(board, budget)
            return Line(plan.moves[:1], plan.value, False)
        known, at_least = self._recall(board)
        if known is None or not known.proven:
            known = solve(board, budget, known.moves if known else None, at_least)
        self.learn(board, known.moves, known.proven)
        return known

    def best_known(self, board: Board) -> Line | None:
        entry = self._best.get(board)
        return Line(entry.moves[entry.played :], entry.value, entry.proven) if entry else None

    def learn(self, start: Board, moves: Sequence[int], proven: bool = False) -> None:
        """Remembers a line that runs to the end of the game, for each of its positions."""
        game = Playthrough.replayed(start, moves)
        line, result = tuple(moves), game.result
        for played, board in enumerate(game.boards):
            value = result - played if isinstance(board, PuzzleBoard) else result
            entry = _Entry(line, played, value, proven or played == len(line))
            # Taken out and put back, so that the positions longest unused are the first to go.
            old = self._best.pop(board, entry)
            self._best[board] = max(old, entry, key=lambda e: (merit(start, e.value), e.proven))
        for board in list(islice(self._best, max(0, len(self._best) - _POSITIONS_KEPT))):
            del self._best[board]

    def _recall(self, board: Board) -> tuple[Line | None, int]:
        """The best line by way of the next positions, and a least length for a puzzle."""
        puzzle = isinstance(board, PuzzleBoard)
        lines = [line] if (line := self.best_known(board)) else []
        at_least = 0
        for move in board.moves():
            after = board.after(move)
            if after and (onward := self.best_known(after)):
                lines.append(Line((move, *onward.moves), onward.value + puzzle, False))
                if puzzle and onward.proven:
                    at_least = max(at_least, onward.value - 1)
        best = max(lines, key=lambda line: (merit(board, line.value), line.proven), default=None)
        return best, at_least
