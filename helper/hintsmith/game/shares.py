"""How the NYT's answers divide among three kinds of word."""

from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Mask
from hintsmith.game.used import Past

NEW, UNLISTED, REPEAT = range(3)  # listed and never used; not listed and never used; used before

Floats = NDArray[np.float64]


class Default(NamedTuple):
    """The shares that were seen from one date on."""

    since: date
    shares: tuple[float, float, float]


DEFAULTS = (
    Default(date.min, (0.97, 0.03, 0.0001)),
    Default(date(2026, 2, 2), (0.79, 0.10, 0.11)),
    Default(date(2026, 9, 1), (0.55, 0.35, 0.10)),
)
DEFAULTS_UNTIL = date(2026, 11, 30)

# The 435 listed words then unused, drawn at 0.55 a day, are half gone in this many days.
_NEW_HALF_LIFE = 550
_DEFAULT_DAYS = 40  # a default counts as much as this many fresh days of history
_HISTORY_HALF_LIFE = 60


def kinds_of(listed: Mask, repeats: Mask) -> NDArray[np.intp]:
    """NEW, UNLISTED or REPEAT for each word."""
    return np.where(repeats, REPEAT, np.where(listed, NEW, UNLISTED))


def estimate_shares(listed: Mask, past: Past, defaults: tuple[Default, ...] = DEFAULTS) -> Floats:
    """The day's default, updated by the days since it began. Old days fade back into it."""
    default = [each for each in defaults if each.since.toordinal() <= past.day][-1]
    shares = np.array(default.shares)
    shares[NEW] *= 0.5 ** (max(0, past.day - DEFAULTS_UNTIL.toordinal()) / _NEW_HALF_LIFE)

    kinds = kinds_of(listed[past.answers], past.repeats)
    freshness = 0.5 ** ((past.day - past.days) / _HISTORY_HALF_LIFE)
    seen = np.bincount(kinds, freshness * (past.days >= default.since.toordinal()), minlength=3)
    counts: Floats = _DEFAULT_DAYS * shares / shares.sum() + seen
    return counts / float(counts.sum())
