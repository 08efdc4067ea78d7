"""The process that plays sounds. It reads one cue a line, and ends when its pipe closes.

In the window's own process, a long repaint would starve the device, and ALSA's complaints could
not be kept off standard error.
"""

import os
import sys
import threading
from array import array
from collections.abc import Generator
from contextlib import suppress
from queue import Empty, SimpleQueue

from triptych.app._sound.cues import SAMPLE_RATE, Cue
from triptych.app._sound.mixer import Mixer

_PERIOD_MS = 20
_OPEN_SECONDS = 4  # after the last cue: longer than any sound, and than the gap between moves


def main() -> None:
    _silence_libraries()
    # miniaudio loads numpy if it can, which would make the first sound late.
    sys.modules.setdefault("numpy", None)  # type: ignore[arg-type]
    # On Windows a library can hang in loading while another thread waits on standard input.
    import miniaudio  # noqa: F401

    cues: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=(cues,), daemon=True).start()
    while True:
        _play_until_quiet(Cue(cues.get()), cues)


def _silence_libraries() -> None:
    """C libraries write to descriptor 2, while Python's own errors still reach the window."""
    sys.stderr = os.fdopen(os.dup(2), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


def _listen(cues: "SimpleQueue[str]") -> None:
    for line in sys.stdin:
        cues.put(line.strip())
    # The main thread may be stuck on a sound server that does not answer.
    os._exit(0)


def _play_until_quiet(first: Cue, cues: "SimpleQueue[str]") -> None:
    import miniaudio

    mixer = Mixer()
    mixer.add(first)
    stream = _stream(mixer)
    next(stream)
    # With no device the cue is lost, and the next one looks again: headphones come and go.
    with (
        suppress(miniaudio.MiniaudioError, Empty),
        miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=_PERIOD_MS,
            app_name="Triptych",
        ) as device,
    ):
        device.start(stream)
        while device.running:
            mixer.add(Cue(cues.get(timeout=_OPEN_SECONDS)))


def _stream(mixer: Mixer) -> Generator["array[float]", int, None]:
    wanted = 0
    while True:
        wanted = yield mixer.take(wanted)


if __name__ == "__main__":
    main()
