"""Drills from the journal on this machine."""

import datetime
from collections.abc import Iterable
from typing import Any

from hintsmith.coach.drill import Drill
from hintsmith.library.options import ask
from hintsmith.sources.journal.store import keep_games, load_journal
from hintsmith.sources.settings import load_settings
from hintsmith.strategies.strategy import items


def drill(
    word: str | None = None,
    *,
    drill: str | None = None,
    skip: str | Iterable[str] = (),
    everyday: bool = False,
    date: datetime.date | str | None = None,
    journal: list[Any] | dict[str, Any] | None = None,
) -> Drill:
    """The next position to play again, or how a word does in it. `date` is today.

    The try is kept in the stored journal, unless that is switched off or another is given.
    """
    given = load_journal() if journal is None else journal
    how = {"drill": drill, "skip": items(skip), "everyday": everyday, "date": date}
    result: Drill = ask("drill", word=word, journal=given, **how)
    if result.games and journal is None and load_settings().journal:
        keep_games(result.games, only_known=True)
    return result
