"""Left to itself, glibc keeps the memory of every picture that was ever scaled."""

import ctypes
import gc
import sys

_M_MMAP_THRESHOLD = -3


def map_large_blocks() -> None:
    """Such blocks go back to the system as soon as they are freed."""
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 256 * 1024)


def return_free_memory() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)


def free_closed_windows() -> None:
    """Their pictures wait for a full collection, which is rare, and too slow for mid-play."""
    gc.collect()
    return_free_memory()
