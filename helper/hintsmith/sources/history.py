"""The store of dated past answers: one JSON file, replaced whole."""

import json
from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from hintsmith.errors import HintsmithError, InputError
from hintsmith.rules.wording import counted
from hintsmith.sources.home import data_folder, file_in, write_atomically

HISTORY_FORMAT = "hintsmith-history"
HISTORY_VERSION = 1
_LOCK_SECONDS = 10


class History:
    """Answers by date. It is never changed, so that games can be remembered by its identity."""

    def __init__(self, answers: Mapping[date, str], notes: tuple[str, ...] = ()) -> None:
        self.answers: Mapping[date, str] = dict(answers)
        self.notes = notes  # what a reader left out, as sentences


NO_HISTORY = History({})


class Status(NamedTuple):
    path: Path
    days: int
    first: date | None
    last: date | None
    missing: int  # days before today that neither the store nor the embedded answers cover


class Merged(NamedTuple):
    """How many days a merge added, changed, and had already."""

    added: int
    replaced: int
    known: int


def history_path() -> Path:
    return file_in(data_folder(), "history.json")


def is_answer(word: object) -> bool:
    """Whether it could be an answer of the NYT's: five small letters from a to z."""
    return (
        isinstance(word, str)
        and len(word) == 5
        and word.isascii()
        and word.isalpha()
        and word.islower()
    )


def load_history() -> History:
    """The store as it stands now. The file is read again only when it has changed."""
    path = history_path()
    try:
        status = path.stat()
        found = _read(path, (status.st_mtime_ns, status.st_size, status.st_ino))
    except (FileNotFoundError, NotADirectoryError):
        return NO_HISTORY
    except OSError as error:
        raise HintsmithError("bad_history", f"Cannot read {path}: {error.strerror}.") from None
    if isinstance(found, History):
        return found
    raise HintsmithError(*found)


@lru_cache(maxsize=1)
def _read(path: Path, edition: object) -> History | tuple[str, str]:
    """The store, or an error's code and message: a damaged file is also read only once."""
    try:
        fields: Any = json.loads(path.read_bytes())
        if fields["format"] == HISTORY_FORMAT and fields["version"] > HISTORY_VERSION:
            return "newer_format", f"{path} is from a newer Hintsmith. Update Hintsmith."
        days, words = fields["answers"].keys(), fields["answers"].values()
        if fields["format"] == HISTORY_FORMAT and all(map(is_answer, words)):
            return History(dict(zip(map(date.fromisoformat, days), words, strict=True)))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    return "bad_history", f"{path} is damaged. Move it away, then import or update the history."


def merge_history(answers: Mapping[date, str], *, replace: bool = False) -> Merged:
    """Add answers to the store. One that differs from a stored day stops all, unless `replace`."""
    from filelock import FileLock, Timeout  # slow to import, and hints only read

    path = history_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The helper's daily update and a command may both be writing.
        with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
            _read.cache_clear()  # two writes within one tick of the clock can look alike
            return _merge(load_history().answers, answers, replace)
    except Timeout:
        raise HintsmithError("cannot_write", f"Another process is holding {path}.") from None
    except OSError as error:
        raise HintsmithError("cannot_write", f"Cannot write {path}: {error.strerror}.") from None


def _merge(stored: Mapping[date, str], answers: Mapping[date, str], replace: bool) -> Merged:
    differing = [day for day, word in answers.items() if stored.get(day, word) != word]
    if differing and not replace:
        raise InputError(
            "history_conflict",
            f"The stored history has another answer for {counted(len(differing), 'day')}, from "
            f"{min(differing)}. Nothing was changed. Check the dates, or pass --replace.",
        )
    added = len(answers.keys() - stored.keys())
    if added or differing:
        merged = {day.isoformat(): word for day, word in sorted({**stored, **answers}.items())}
        fields = {"format": HISTORY_FORMAT, "version": HISTORY_VERSION, "answers": merged}
        write_atomically(history_path(), json.dumps(fields, indent=0) + "\n")
        _read.cache_clear()
    return Merged(added, len(differing), len(answers) - added - len(differing))


def history_status(today: date) -> Status:
    """What the store covers. It names no answer."""
    from hintsmith.game.past import UNDATED_UNTIL

    days = load_history().answers
    covered = sum(UNDATED_UNTIL < day < today for day in days)
    missing = max(0, (today - UNDATED_UNTIL).days - 1 - covered)
    first, last = min(days, default=None), max(days, default=None)
    return Status(history_path(), len(days), first, last, missing)
