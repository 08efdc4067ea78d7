"""Adds sounds that overlap into one stream of samples."""

import math
import threading
import wave
from array import array
from functools import cache
from itertools import zip_longest

from triptych.app._sound.cues import SAMPLE_RATE, Cue
from triptych.resources._files import resource_path

_FULL_SCALE = 1 << 15
_SHORTEST_REPEAT = SAMPLE_RATE * 40 // 1000  # a sound that came sooner would only be louder


@cache
def samples_of(cue: Cue) -> "array[int]":
    with wave.open(str(resource_path("sounds", f"{cue}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


class Mixer:
    """One thread adds sounds while the device's thread takes samples."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._playing: list[tuple[Cue, int]] = []  # each with the number of samples played

    def add(self, cue: Cue) -> None:
        samples_of(cue)
        with self._lock:
            if not any(each == cue and at < _SHORTEST_REPEAT for each, at in self._playing):
                self._playing.append((cue, 0))

    def take(self, count: int) -> "array[float]":
        """Up to `count` samples between -1 and 1; fewer where the sounds end."""
        with self._lock:
            parts = [samples_of(cue)[at : at + count] for cue, at in self._playing]
            self._playing = [
                (cue, at + count) for cue, at in self._playing if at + count < len(samples_of(cue))
            ]
        # tanh leaves a soft sound as it is, and rounds off a pile of them that would clip.
        sums = map(sum, zip_longest(*parts, fillvalue=0))
        return array("f", [math.tanh(total / _FULL_SCALE) for total in sums])
