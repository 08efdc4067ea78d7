"""What a game says in its own words. The shared page says the rest."""

from abc import abstractmethod
from typing import Generic

from PySide6.QtCore import QObject

from triptych.core._game.kind import B
from triptych.core._game.playthrough import Playthrough
from triptych.core._game.search import Line


class GameTexts(QObject, Generic[B]):
    @abstractmethod
    def game_title(self) -> str: ...

    def board_title(self, board: B) -> str:
        """What sets this board's category apart."""
        return f"{board.width}×{board.height}"

    @abstractmethod
    def move_name(self, board: B, move: int) -> str:
        """Fit to follow "Hint: " or "you played"."""

    @abstractmethod
    def move_report(self, game: Playthrough[B], previous: int) -> str:
        """What a screen reader says of the moves since the position `previous`."""

    def hint_reason(self, board: B, line: Line) -> str:
        """One true sentence on why the line's first move is good, or nothing."""
        return ""

    @abstractmethod
    def headline(self, game: Playthrough[B]) -> str:
        """A few words on how the player's own game ended."""

    @abstractmethod
    def result_text(self, game: Playthrough[B]) -> str:
        """The result of a finished game as a sentence, with no praise in it."""
