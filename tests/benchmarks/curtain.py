"""The curtain's cost at rest, and how soon its edge reaches a dragging pointer.

    python -m tests.benchmarks.curtain [--seconds 20] [--moves 500] [--manager openbox]

It starts its own Xvfb. A move is timed from just before the pointer's event is injected until
the X server reports the edge in its new place.
"""

import argparse
import math
import select
import statistics
import time
from pathlib import Path

import xcffib.xtest
from xcffib import xproto

from tests.desktop.curtain_driver import HungCurtain
from tests.desktop.xserver import MANAGERS, XServer, stop

_MOTION = 6
_FRAME_MS = 1000 / 60
_MOUSE_HZ = 125
_CASES = {
    "Classic": ("classic", {}),
    "Reveal": ("reveal", {}),
    "Reading band": ("band", {}),
    "Reading band, following": ("band", {"follow": True}),
}


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def percent_of_a_core(curtain, seconds):
    time.sleep(2)  # the start is not rest
    before = cpu_seconds(curtain.process.pid)
    time.sleep(seconds)
    return 100 * (cpu_seconds(curtain.process.pid) - before) / seconds


def drag_delays(x, curtain, preset, moves):
    """In milliseconds, for a pointer that sweeps up and down the screen."""
    xtest = x.connection(xcffib.xtest.key)
    watched = [xproto.EventMask.StructureNotify]
    x.core.ChangeWindowAttributes(curtain.shade, xproto.CW.EventMask, watched)

    def edge():
        return curtain.box().y if preset == "reveal" else curtain.box().bottom

    x.click(10, 400, times=2)
    time.sleep(1)  # or the next press would be a third click
    x.xdotool("mousedown", 1)
    offset = edge() - 400
    delays = []
    for move in range(1, moves + 1):
        y = 400 + round(300 * math.sin(move / 20))
        if edge() == y + offset:
            continue
        start = time.perf_counter()
        xtest.FakeInput(_MOTION, 0, 0, x.root, 10, y, 0)
        while edge() != y + offset:
            assert time.perf_counter() - start < 5, "the edge does not follow"
            if not list(iter(x.connection.poll_for_event, None)):
                select.select([x.connection.get_file_descriptor()], [], [], 0.002)
        delays.append(1000 * (time.perf_counter() - start))
        time.sleep(max(0, start + 1 / _MOUSE_HZ - time.perf_counter()))
    x.xdotool("mouseup", 1)
    return delays


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=20, help="of rest, for each preset")
    parser.add_argument("--moves", type=int, default=500)
    parser.add_argument("--manager", choices=MANAGERS, default="openbox")
    arguments = parser.parse_args()
    print(f"Xvfb 1280x800, {arguments.manager}, xcompmgr")
    print("Targets: at most 0.5% of a core at rest; 95% of moves within 16.7 ms\n")
    print("| Preset | CPU at rest | Median move | 95th percentile | Within 16.7 ms |")
    print("|---|---|---|---|---|")
    with XServer(arguments.manager) as x:
        for name, (preset, options) in _CASES.items():
            curtain = HungCurtain(x, preset, **options)
            rest = percent_of_a_core(curtain, arguments.seconds)
            delays = drag_delays(x, curtain, preset, arguments.moves)
            stop(curtain.process)
            slow = statistics.quantiles(delays, n=20)[-1]
            prompt = statistics.mean(delay <= _FRAME_MS for delay in delays)
            median = statistics.median(delays)
            print(f"| {name} | {rest:.2f}% | {median:.1f} ms | {slow:.1f} ms | {prompt:.1%} |")


if __name__ == "__main__":
    main()
