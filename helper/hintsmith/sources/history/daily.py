"""The running helper's update of the past answers, once a day, for those who ask for it."""

import logging
import threading
from collections.abc import Callable
from datetime import date

from hintsmith.errors import HintsmithError
from hintsmith.rules.wording import counted
from hintsmith.sources.settings import load_settings

log = logging.getLogger(__name__)

_WAKE_SECONDS = 30.0  # short, because a laptop's timers stand still while it sleeps
_RETRY_WAKES = 120  # an hour
_DAILY_TRIES = 3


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
    """Update, and say whether that is all for today: a waking machine may lack a network."""
    from hintsmith.sources.history import update  # only those who opt in load urllib

    def sleep(seconds: float) -> None:
        if stop.wait(seconds) or not _opted_in():
            raise _Stopped

    added, done = 0, True
    try:
        for day, fault in update.fetch_days(update.missing_days(today), sleep=sleep):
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
