"""Giving memory back, so that a helper is small between games however hard it has worked."""

import ctypes
import gc
import sys
import threading
import time

from hintsmith.protocol.messages import Job
from hintsmith.server.responder import Responder, Stop

QUIET_SECONDS = 2
_M_ARENA_MAX = -8  # of glibc's mallopt


def _glibc() -> ctypes.CDLL | None:
    """The others' allocators return freed memory unasked."""
    libc = ctypes.CDLL(None) if sys.platform == "linux" else None
    return libc if hasattr(libc, "malloc_trim") else None


class TidyResponder(Responder):
    """Releases what its requests have freed, once they pause. Until the next, nothing runs."""

    def __init__(self) -> None:
        self._worked = threading.Event()
        if libc := _glibc():
            # Each thread would get a heap of its own, whose top is never given back.
            libc.mallopt(_M_ARENA_MAX, 1)
            threading.Thread(target=self._tidy, args=(libc,), name="tidy", daemon=True).start()

    def reply(self, job: Job, stop: Stop = None) -> str:
        try:
            return super().reply(job, stop)
        finally:
            if not self._worked.is_set():
                self._worked.set()

    def _tidy(self, libc: ctypes.CDLL) -> None:
        while self._worked.wait():
            self._worked.clear()
            time.sleep(QUIET_SECONDS)
            if not self._worked.is_set():
                gc.collect()
                libc.malloc_trim(0)
