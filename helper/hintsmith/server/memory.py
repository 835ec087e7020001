"""Giving memory back, so that a helper is small between games however hard it has worked."""

import ctypes
import gc
import sys
import threading
import time

_QUIET_SECONDS = 2
_M_ARENA_MAX = -8  # of glibc's mallopt

worked = threading.Event()  # set after each request


def release_when_quiet() -> None:
    """From now on, hand back what requests have freed whenever they pause."""
    libc = ctypes.CDLL(None) if sys.platform == "linux" else None
    if libc and hasattr(libc, "malloc_trim"):  # other allocators than glibc's need no asking
        # Each thread would get a heap of its own, whose top is never given back.
        libc.mallopt(_M_ARENA_MAX, 1)
        threading.Thread(target=_release, args=(libc,), daemon=True).start()


def _release(libc: ctypes.CDLL) -> None:
    while worked.wait():
        worked.clear()
        time.sleep(_QUIET_SECONDS)
        if not worked.is_set():
            gc.collect()
            libc.malloc_trim(0)
