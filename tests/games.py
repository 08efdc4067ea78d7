"""Games for tests to start from."""

from triptych.core._game.playthrough import Playthrough
from triptych.core._kinds import kind_of


def game_from(start, moves=(), notes=None):
    return Playthrough.replayed(kind_of(start), start, moves, notes)
