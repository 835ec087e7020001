"""Which helpers of this user are running.

Each holds a lock on a small file for as long as it lives. Only a locked file is believed, so a
process id that was left by a crash, or claimed by whatever answers on the port, is never signalled.
"""

import contextlib
import json
import logging
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from hintsmith.sources.home import state_folder

RECORD_VERSION = 1
_LONGEST = 1024

log = logging.getLogger(__name__)


class Record(NamedTuple):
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
            file.write(json.dumps({"version": RECORD_VERSION, **record._asdict()}).encode())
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
            fields = json.loads(file.read(_LONGEST))  # empty until its helper has the lock
            held = _is_held(file)
    except (OSError, ValueError):
        return None
    match fields:
        case {"pid": int(pid), "port": int(port), "background": bool(background)} if pid > 0:
            if held:
                return Record(pid, port, background)
            _remove(path)
    return None


def _is_held(file: BinaryIO) -> bool:
    try:
        _lock(file, to_keep=False)
    except (BlockingIOError, PermissionError):
        return True
    return False


def _lock(file: BinaryIO, to_keep: bool) -> None:
    if sys.platform == "win32":
        import msvcrt

        file.seek(_LONGEST)  # there a lock also stops reading, so it goes past the end
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        file.seek(0)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX if to_keep else fcntl.LOCK_SH | fcntl.LOCK_NB)


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()
