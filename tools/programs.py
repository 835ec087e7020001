"""Starting a program that listens, for the benchmarks, the checks and the browser tests."""

import re
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

HINTSMITH = [sys.executable, "-m", "hintsmith"]
_PATIENCE = 120  # seconds


@contextmanager
def serving(
    command: Sequence[str | Path], **how: Any
) -> Iterator[tuple[subprocess.Popen[str], int]]:
    """The process, once it has named its loopback port, and that port. `how` goes to Popen."""
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        **how,
    )
    watchdog = threading.Timer(_PATIENCE, process.kill)
    watchdog.start()
    try:
        said, lines = "", iter(process.stdout or ())
        while not (address := re.search(r"//127\.0\.0\.1:(\d+)", said)):
            if not (line := next(lines, "")):
                raise RuntimeError(f"{' '.join(map(str, command))} did not start:\n{said}")
            said += line
        watchdog.cancel()
        # A full pipe would block the program.
        threading.Thread(target=list, args=[lines], daemon=True).start()
        yield process, int(address[1])
    finally:
        watchdog.cancel()
        process.terminate()
        process.wait(_PATIENCE)
