"""Filling the store's missing days from the NYT, on request or once a day."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from hintsmith.errors import HintsmithError
from hintsmith.game.past import FIRST_PUZZLE
from hintsmith.rules.wording import counted
from hintsmith.sources.history import load_history, merge_history
from hintsmith.sources.settings import load_settings

if TYPE_CHECKING:
    from hintsmith.sources.history_endpoint import Endpoint

log = logging.getLogger(__name__)

PAUSE_SECONDS = 1.0  # between requests
_BACKOFF = (2, 8)  # in pauses, before each further try of one day
_LONGEST_WAIT_SECONDS = 60  # a server that asks for more is left alone until the next run
_MOST_ODD_DAYS = 5  # on end; then it is the endpoint that has changed

_WAKE_SECONDS = 30.0  # short, because a laptop's timers stand still while it sleeps
_RETRY_WAKES = 120  # an hour
_DAILY_TRIES = 3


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
    endpoint: "Endpoint",
    pause: float = PAUSE_SECONDS,
    sleep: Callable[[float], object] = time.sleep,
) -> Iterator[Fetched]:
    """Each day is stored before the next is asked for, so a run can stop anywhere."""
    from hintsmith.sources.history_endpoint import OddReply

    # Written this way round, a pause that is not a number gets the default too.
    if not pause >= (PAUSE_SECONDS if endpoint.is_nyt else 0):
        pause = PAUSE_SECONDS
    odd: list[date] = []  # the latest run of neighbouring days with no usable answer
    for number, day in enumerate(days):
        if number:
            sleep(pause)
        try:
            word = _patiently(endpoint, day, pause, sleep)
        except OddReply as reply:
            odd = [*odd, day] if odd and odd[-1] - day == timedelta(1) else [day]
            if len(odd) == _MOST_ODD_DAYS:
                raise HintsmithError(
                    "update_failed",
                    f"{endpoint.host} has no usable answer from {day} to {odd[0]}: {reply}.",
                ) from None
            yield Fetched(day, str(reply))
        else:
            if day not in load_history().answers:  # an import may have come between
                merge_history({day: word})
            yield Fetched(day, None)


def _patiently(
    endpoint: "Endpoint", day: date, pause: float, sleep: Callable[[float], object]
) -> str:
    from hintsmith.sources.history_endpoint import Unavailable

    backoff = list(_BACKOFF)
    while True:
        try:
            return endpoint.answer(day)
        except Unavailable as fault:
            if not backoff or fault.retry_after > _LONGEST_WAIT_SECONDS:
                raise HintsmithError("unreachable", f"{fault} Try again later.") from None
            sleep(max(backoff.pop(0) * pause, fault.retry_after))


class _Stopped(Exception):
    """The helper is stopping, or the user has opted out."""


def update_daily(stop: threading.Event, today: Callable[[], date] = date.today) -> None:
    """Until `stop` is set, update once a day while the settings ask for it. Never raises."""
    day, tries, wakes_to_skip = today(), _DAILY_TRIES, 0
    while not stop.is_set():
        if day != today():
            day, tries, wakes_to_skip = today(), _DAILY_TRIES, 0
        if wakes_to_skip:
            wakes_to_skip -= 1
        elif tries and _opted_in():
            tries = 0 if _update_quietly(day, stop) else tries - 1
            wakes_to_skip = _RETRY_WAKES
        stop.wait(_WAKE_SECONDS)


def _opted_in() -> bool:
    try:
        return load_settings().update_history
    except HintsmithError:  # hints report a broken settings file
        return False


def _update_quietly(today: date, stop: threading.Event) -> bool:
    """Whether that is all for today. A machine that has just woken may have no network yet."""
    from hintsmith.sources.history_endpoint import Endpoint  # only those who opt in load it

    def sleep(seconds: float) -> None:
        if stop.wait(seconds) or not _opted_in():
            raise _Stopped

    added, done = 0, True
    try:
        for day, fault in fetch_days(missing_days(today), Endpoint(), PAUSE_SECONDS, sleep):
            if fault:
                log.warning("History: skipped %s: %s", day, fault)
            added += not fault
    except _Stopped:
        done = False
    except HintsmithError as error:
        log.warning("History: %s", error)
        done = error.code != "unreachable"
    except Exception:  # tomorrow's update must still happen
        log.exception("History: the update failed")
    if added:
        log.info("History: added %s", counted(added, "day"))
    return done
