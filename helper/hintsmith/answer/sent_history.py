"""Past answers that belong to the asker. The browser keeps its own, and sends them along."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import lru_cache

from hintsmith.errors import InputError, quoted
from hintsmith.game.archive import NO_HISTORY, History
from hintsmith.protocol.request import Environment
from hintsmith.sources.history import is_answer


def sent_history(sent: Mapping[str, str] | None) -> History:
    """The sent days as a History: for the same days the same one, so its games are remembered."""
    return _read(tuple(sent.items())) if sent else NO_HISTORY


def with_history(environment: Environment, sent: Mapping[str, str]) -> Environment:
    """The environment with the sent days too. Where both have a day, the stored word stands."""
    history = sent_history(sent)
    return replace(environment, history=lambda: _joined(history, environment.history()))


@lru_cache(maxsize=2)
def _read(days: tuple[tuple[str, str], ...]) -> History:
    answers = {}
    for day, word in days:
        try:
            answers[date.fromisoformat(day)] = word
        except ValueError:
            raise InputError("bad_request", f"{quoted(day)} in `history` is no date.") from None
        if not is_answer(word):
            raise InputError("bad_request", f"`history` needs five letters, a to z, for {day}.")
    return History(answers)


@lru_cache(maxsize=2)
def _joined(sent: History, stored: History) -> History:
    return History({**sent.answers, **stored.answers})
