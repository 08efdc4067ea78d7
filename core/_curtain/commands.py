"""The remote control's language: one line of text in, the curtain's status out."""

from __future__ import annotations

import re
from dataclasses import dataclass

from triptych.core._curtain.keys import Action
from triptych.core._curtain.state import Curtain

MAX_LINE = 256  # bytes

# `show` is what a second start says to the first.
_PLAIN = ("status", "toggle", "blackout", "show", "quit")
_WITH_AMOUNT = ("height", "transparency", "step")
_AMOUNT = re.compile(r"([+-]?)([0-9]{1,20}(?:[.,][0-9]{1,20})?)%?")


@dataclass(frozen=True, slots=True)
class Command:
    verb: str
    amount: float = 0
    relative: bool = False

    @classmethod
    def parse(cls, line: str) -> Command:
        match line.split():
            case [verb] if verb in _PLAIN:
                return cls(verb)
            case [verb, text] if verb in _WITH_AMOUNT and (found := _AMOUNT.fullmatch(text)):
                sign, digits = found.groups()
                return cls(verb, float(sign + digits.replace(",", ".")), bool(sign))
            case [verb, *_] if verb in _WITH_AMOUNT:
                raise ValueError(f"{verb} takes one number, such as 40, +5 or -5")
        raise ValueError("not a command")

    def applied_to(self, curtain: Curtain) -> Curtain:
        match self.verb:
            case "height":
                return curtain.with_height(self._target(curtain.height))
            case "transparency":
                return curtain.with_transparency(self._target(curtain.transparency))
            case "step":
                return curtain.stepped(self.amount)
            case "toggle" | "blackout":
                return curtain.after(Action(self.verb))
            case "show":
                return curtain.with_lifted(False)
        return curtain

    def _target(self, present: float) -> float:
        return present + self.amount if self.relative else self.amount


def status(curtain: Curtain) -> dict[str, object]:
    height = round(float(curtain.height), 2)
    return {
        "height": int(height) if height.is_integer() else height,
        "transparency": curtain.transparency,
        "preset": curtain.setup.preset.value,
        "lifted": curtain.lifted,
        "blackout": curtain.blackout,
    }
