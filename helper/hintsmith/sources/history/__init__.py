"""The store of dated past answers: one JSON file, replaced whole."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from hintsmith.errors import HintsmithError, InputError
from hintsmith.game.archive import NO_HISTORY, TWO_ANSWERS, History
from hintsmith.game.used import UNDATED_UNTIL
from hintsmith.rules.wording import counted
from hintsmith.sources.home import data_folder, file_in
from hintsmith.sources.stored import Format, locked, read_current, write_atomically

_FORMAT = Format("hintsmith-history", 1, "bad_history", HintsmithError)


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


def is_answer(word: str) -> bool:
    """Whether it could be an answer of the NYT's: five small letters from a to z."""
    return len(word) == 5 and word.isascii() and word.isalpha() and word.islower()


def load_history() -> History:
    """The store as it stands now."""
    return read_current(history_path(), _read, NO_HISTORY, _FORMAT)


def _read(path: Path) -> History:
    name = f"{path} (move it away to start afresh)"
    answers: Any = _FORMAT.open(path.read_bytes(), name).get("answers")
    # Every hint reads this file, and loading msgspec would add a tenth to its time.
    with suppress(AttributeError, TypeError, ValueError):
        if all(map(is_answer, answers.values())):
            return History({date.fromisoformat(day): word for day, word in answers.items()})
    raise _FORMAT.fault(name, "`answers` must give each date a word of five small letters")


def merge_history(answers: Mapping[date, str], *, replace: bool = False) -> Merged:
    """Add answers to the store. One that differs from a stored day stops all, unless `replace`."""
    with locked(history_path()):  # the helper's daily update and a command may both be writing
        stored = load_history().answers
        differing = [day for day, word in answers.items() if stored.get(day, word) != word]
        if not replace and any((answers[d], stored[d]) != TWO_ANSWERS.get(d) for d in differing):
            raise InputError(
                "history_conflict",
                f"The stored history has another answer for {counted(len(differing), 'day')}, from "
                f"{min(differing)}. Nothing was changed. Check the dates, or pass --replace.",
            )
        added = len(answers.keys() - stored.keys())
        if added or differing:
            merged = {str(day): word for day, word in sorted({**stored, **answers}.items())}
            write_atomically(history_path(), _FORMAT.dump({"answers": merged}, indent=0) + "\n")
    return Merged(added, len(differing), len(answers) - added - len(differing))


def history_status(today: date) -> Status:
    """What the store covers. It names no answer."""
    days = load_history().answers
    covered = sum(UNDATED_UNTIL < day < today for day in days)
    missing = max(0, (today - UNDATED_UNTIL).days - 1 - covered)
    first, last = min(days, default=None), max(days, default=None)
    return Status(history_path(), len(days), first, last, missing)
