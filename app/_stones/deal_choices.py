"""The kind of board that "New game" deals, as the player last chose it.

A daily board or one that was opened is no such choice.
"""

from __future__ import annotations

from dataclasses import dataclass

from triptych.app._settings.settings import Settings
from triptych.core._game.playthrough import Playthrough
from triptych.core._randomness import Random, fresh_seed
from triptych.core._stones.board import MAX_COLOURS, MAX_SIDE, MIN_COLOURS, MIN_SIDE, StonesBoard
from triptych.core._stones.deal import DEFAULT_COLOURS, DEFAULT_SIDE, deal_stones
from triptych.core._stones.rules import DEFAULT_RULES, RULE_SETS, Rules

SIDES = range(MIN_SIDE, MAX_SIDE + 1)
COLOUR_COUNTS = range(MIN_COLOURS, MAX_COLOURS + 1)
_RULES = "stones/rules"


@dataclass(frozen=True)
class DealChoices:
    width: int = DEFAULT_SIDE
    height: int = DEFAULT_SIDE
    colours: int = DEFAULT_COLOURS
    rules: Rules = DEFAULT_RULES
    clearable: bool = False

    @classmethod
    def stored(cls, settings: Settings) -> DealChoices:
        return cls(
            settings.get("stones/width", DEFAULT_SIDE, SIDES),
            settings.get("stones/height", DEFAULT_SIDE, SIDES),
            settings.get("stones/colours", DEFAULT_COLOURS, COLOUR_COUNTS),
            RULE_SETS[settings.get(_RULES, DEFAULT_RULES.name, RULE_SETS)],
            settings.get("stones/clearable", False),
        )

    @property
    def sure_to_clear(self) -> bool:
        return self.clearable and not self.rules.refills

    def store(self, settings: Settings) -> None:
        for name in ("width", "height", "colours", "clearable"):
            settings.set(f"stones/{name}", getattr(self, name))
        settings.set(_RULES, self.rules.name)

    def deal(self) -> StonesBoard:
        """Slow for a large board that is sure to clear."""
        shape = self.width, self.height, self.colours, self.rules, Random(fresh_seed())
        if not self.sure_to_clear:
            return deal_stones(*shape)
        from triptych.core._stones.clearable import deal_clearable

        return deal_clearable(*shape)[0]


def adopt_rules(settings: Settings, resumed: Playthrough[StonesBoard]) -> None:
    """Release 1.0 kept the player's rules only in the game that was in play."""
    if not settings.get(_RULES, ""):
        settings.set(_RULES, (DEFAULT_RULES if resumed.notes.daily else resumed.start.rules).name)
