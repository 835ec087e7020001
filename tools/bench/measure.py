"""What the benchmarks share: clocks, percentiles, targets, and a home of their own."""

import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

SPREAD = f"{'runs':>6}{'p50 ms':>9}{'p95 ms':>9}{'max ms':>9}"  # the heading over `spread`
_missed: list[str] = []


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def cpu_seconds(work: Callable[[], object]) -> float:
    return seconds(work, time.process_time)


def peak_megabytes() -> float:
    """The most memory that this process has held."""
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def p95(times: Sequence[float]) -> float:
    return float(np.percentile(times, 95))


def spread(times: Sequence[float]) -> str:
    """The columns under SPREAD, from times in seconds."""
    figures = 1000 * np.percentile(times, [50, 95, 100])
    return f"{len(times):6}" + "".join(f"{each:9.1f}" for each in figures)


def report(what: str, figure: str, target: str = "", holds: bool = True) -> None:
    """Print a figure, and whether it meets its target if it has one."""
    verdict = f"{'met' if holds else 'MISSED'}: {target}" if target else ""
    print(f"{what:<44}{figure:<38}  {verdict}".rstrip(), flush=True)
    if not holds:
        _missed.append(what)


@contextmanager
def benchmark() -> Iterator[Path]:
    """An empty home, so that nobody's settings count; exits with 1 if a target was missed."""
    with tempfile.TemporaryDirectory(prefix="hintsmith-") as home:
        os.environ["HINTSMITH_HOME"] = home
        yield Path(home)
    if _missed:
        sys.exit(f"Missed: {'; '.join(what.strip() for what in _missed)}")
