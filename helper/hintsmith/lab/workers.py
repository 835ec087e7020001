"""Spreading jobs over the processor's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from hintsmith.errors import HintsmithError

Job = TypeVar("Job")
Result = TypeVar("Result")

# Forking is instant and takes any function along, but only Linux does it safely.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
_MOST_WORKERS = 61  # on Windows

_work: Callable[[Any], Any]  # in a worker process


def core_count() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(work: Callable[[Job], Result], jobs: Sequence[Job], workers: int) -> Iterator[Result]:
    """The result of each job, as they finish. `work` travels to each worker once."""
    workers = min(workers, len(jobs), _MOST_WORKERS)
    if workers <= 1:
        yield from map(work, jobs)
        return
    context = multiprocessing.get_context(START_METHOD)
    pool = ProcessPoolExecutor(workers, context, _start, (work,))
    try:
        for finished in as_completed([pool.submit(_run, job) for job in jobs]):
            yield finished.result()
    except BrokenProcessPool:
        raise HintsmithError(
            "system", "A worker process died, perhaps for lack of memory. Try --jobs 1."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends a worker without a traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(job: Any) -> Any:
    return _work(job)
