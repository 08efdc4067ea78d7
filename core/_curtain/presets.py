"""The three presets, and the options that each keeps."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from triptych.core._curtain.keys import Action, Chord

BAND_RANGE = (2, 60)
STEP_RANGE = (0.5, 25.0)


class Preset(StrEnum):
    CLASSIC = "classic"
    REVEAL = "reveal"
    BAND = "band"


@dataclass(frozen=True, slots=True)
class Setup:
    preset: Preset
    colour: str = ""  # "#rrggbb", or empty for the system's menu colour
    transparency: int = 50  # at the start, in percent
    on_top: bool = False
    click_through: bool = False
    monitor: str = ""  # empty for the primary one
    band: int = 12  # the clear band's height at the start, in percent of the desktop's
    follow: bool = False  # whether the band follows the pointer
    step: float = 4.0  # how far a key moves the edge, in percent of the desktop's height
    keys: Mapping[Action, Chord] = field(default_factory=dict)

    def holder(self, chord: Chord) -> Action | None:
        return next((action for action, held in self.keys.items() if held == chord), None)

    def with_key(self, action: Action, chord: Chord | None) -> Setup:
        """None turns the action's key off."""
        keys = {**self.keys, action: chord}
        return replace(self, keys={each: held for each, held in keys.items() if held})

    def stored(self) -> dict[str, str]:
        options = {name: str(getattr(self, name)) for name in _READERS}
        return options | {f"key-{action}": str(self.keys.get(action, "")) for action in Action}


def default_setup(preset: Preset) -> Setup:
    names = {Action.MORE_TRANSPARENT: "Up", Action.LESS_TRANSPARENT: "Down"}
    if preset is not Preset.CLASSIC:
        # Ctrl+Alt would be AltGr on Windows, and switches workspaces on X11.
        names |= {
            Action.STEP_UP: "PgUp",
            Action.STEP_DOWN: "PgDown",
            Action.TOGGLE: "L",
            Action.BLACKOUT: "B",
        }
    setup = Setup(preset, keys={a: Chord.parse(f"Ctrl+Shift+{key}") for a, key in names.items()})
    if preset is Preset.REVEAL:
        return replace(setup, colour="#27324a", transparency=0, on_top=True)
    if preset is Preset.BAND:
        return replace(setup, colour="#1f3a5f", transparency=45, on_top=True, click_through=True)
    return setup


def restored_setup(preset: Preset, stored: Mapping[str, str]) -> Setup:
    """Whatever is missing or unreadable takes its default, and spoils nothing else."""
    setup = default_setup(preset)
    for name, read in _READERS.items():
        with suppress(KeyError, ValueError):
            setup = replace(setup, **{name: read(stored[name])})
    unique = replace(setup, keys={})
    for action in Action:
        chord = setup.keys.get(action)
        with suppress(KeyError, ValueError):
            chord = _global_key(stored[f"key-{action}"])
        if chord and not unique.holder(chord):
            unique = unique.with_key(action, chord)
    return unique


def _global_key(text: str) -> Chord | None:
    chord = Chord.parse(text) if text else None
    if chord and chord.blocks_typing:
        raise ValueError(text)
    return chord


def _colour(text: str) -> str:
    if not re.fullmatch(r"(#[0-9a-fA-F]{6})?", text):
        raise ValueError(text)
    return text


def _flag(text: str) -> bool:
    return {"true": True, "false": False}[text.lower()]


def _within(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        if not least <= (number := kind(text)) <= most:
            raise ValueError(text)
        return number

    return read


_READERS: dict[str, Callable[[str], Any]] = {
    "colour": _colour,
    "transparency": _within(int, 0, 100),
    "on_top": _flag,
    "click_through": _flag,
    "monitor": str,
    "band": _within(int, *BAND_RANGE),
    "follow": _flag,
    "step": _within(float, *STEP_RANGE),
}
