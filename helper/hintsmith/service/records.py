"""Which helpers of this user are running.

Each holds a lock on a small file for as long as it lives. Only a locked file is believed, so a
process id that was left by a crash, or claimed by whatever answers on the port, is never signalled.
"""

import contextlib
import logging
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from hintsmith.errors import HintsmithError
from hintsmith.sources.home import state_folder
from hintsmith.sources.stored import Format

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_RECORD = Format(None, 1, "bad_file")
_LONGEST = 1024

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Record:
    pid: int
    port: int
    background: bool  # or started in a terminal


@contextlib.contextmanager
def recorded(port: int, background: bool) -> Iterator[None]:
    """Keep this process on record for as long as the block lasts."""
    record = Record(os.getpid(), port, background)
    path = state_folder() / f"helper-{record.pid}.json"
    with contextlib.ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            file = path.open("wb", buffering=0)
            stack.callback(_remove, path)
            _lock(stack.enter_context(file), to_keep=True)
            file.write(_RECORD.dump(vars(record)).encode())
        except OSError as error:
            if background:  # nothing could ever stop it
                raise
            log.warning("Cannot write %s: %s", path, error.strerror)
        yield


def running_helpers() -> list[Record]:
    """The helpers that are alive. The files of dead ones are cleared away."""
    paths = sorted(state_folder().glob("helper-[0-9]*.json"))
    return [record for path in paths if (record := _living(path))]


def _living(path: Path) -> Record | None:
    try:
        with path.open("rb", buffering=0) as file:
            record = _RECORD.load(file.read(_LONGEST), Record, path)  # empty until it is locked
            try:
                _lock(file, to_keep=False)
            except (BlockingIOError, PermissionError):
                return record if record.pid > 0 else None
    except (OSError, HintsmithError):
        return None
    _remove(path)
    return None


def _lock(file: BinaryIO, to_keep: bool) -> None:
    """Lock the file. filelock would empty it, and here it is the record."""
    if sys.platform == "win32":
        file.seek(_LONGEST)  # there a lock also stops reading, so it goes past the end
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        file.seek(0)
    else:
        fcntl.flock(file, fcntl.LOCK_EX if to_keep else fcntl.LOCK_SH | fcntl.LOCK_NB)


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()
