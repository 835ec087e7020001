"""Filling the store's missing days from the NYT."""

import time
from bisect import bisect_left
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from hintsmith.errors import HintsmithError
from hintsmith.game.used import FIRST_PUZZLE
from hintsmith.sources.history import load_history, merge_history
from hintsmith.sources.history.endpoint import Endpoint, OddReply, Unavailable

PAUSE_SECONDS = 1.0  # between requests
_BACKOFF = (2, 8)  # in pauses, before each further try of one day
_LONGEST_WAIT_SECONDS = 60  # a server that asks for more is left alone until the next run
_MOST_ODD_DAYS = 5  # on end; then it is the endpoint that has changed


class Fetched(NamedTuple):
    day: date
    fault: str | None  # why it was skipped; None if it was stored


def missing_days(today: date, since: date | None = None) -> list[date]:
    """The days before today that the store lacks, newest first."""
    stored = load_history().answers
    count = (today - max(since or FIRST_PUZZLE, FIRST_PUZZLE)).days
    days = (today - timedelta(back) for back in range(1, count + 1))
    return [day for day in days if day not in stored]


def fetch_days(
    days: list[date],
    endpoint: Endpoint | None = None,
    pause: float = PAUSE_SECONDS,
    sleep: Callable[[float], object] = time.sleep,
) -> Iterator[Fetched]:
    """Fetch the days, storing each before asking for the next, so that a run can stop anywhere."""
    endpoint = endpoint or Endpoint()
    # Written this way round, a pause that is not a number gets the default too.
    if not pause >= (PAUSE_SECONDS if endpoint.is_nyt else 0):
        pause = PAUSE_SECONDS
    asked: dict[date, str | OddReply] = {}

    def has(day: date) -> bool:
        if day not in asked:
            if asked:
                sleep(pause)
            asked[day] = _patiently(endpoint, day, pause, sleep)
        return isinstance(asked[day], str)

    behind = 0 if endpoint.is_nyt else _days_behind(days, has)
    yield from (Fetched(day, "the mirror does not have it yet") for day in days[:behind])
    odd: list[date] = []  # the latest run of neighbouring days with no usable answer
    for day in days[behind:]:
        if has(day):
            if day not in load_history().answers:  # an import may have come between
                merge_history({day: str(asked[day])})
            yield Fetched(day, None)
            continue
        odd = [*odd, day] if odd and odd[-1] - day == timedelta(1) else [day]
        if len(odd) == _MOST_ODD_DAYS:
            why = f"{endpoint.host} has no usable answer from {day} to {odd[0]}: {asked[day]}."
            raise HintsmithError("update_failed", why)
        yield Fetched(day, str(asked[day]))


def _days_behind(days: list[date], has: Callable[[date], bool]) -> int:
    """How many of the newest days a mirror lacks, found in ever longer strides and then halves."""
    if any(map(has, days[:_MOST_ODD_DAYS])):
        return 0
    lacked = _MOST_ODD_DAYS - 1
    while lacked < len(days) - 1:
        further = min(2 * lacked, len(days) - 1)
        if has(days[further]):
            return bisect_left(days, True, lacked + 1, further, key=has)
        lacked = further
    return 0


def _patiently(
    endpoint: Endpoint, day: date, pause: float, sleep: Callable[[float], object]
) -> str | OddReply:
    backoff = list(_BACKOFF)
    while True:
        try:
            return endpoint.answer(day)
        except OddReply as reply:
            return reply
        except Unavailable as fault:
            if not backoff or fault.retry_after > _LONGEST_WAIT_SECONDS:
                raise HintsmithError("unreachable", f"{fault} Try again later.") from None
            sleep(max(backoff.pop(0) * pause, fault.retry_after))
