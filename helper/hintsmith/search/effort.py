"""How hard to search. An effort is an amount of work, never a time, so that results repeat."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from hintsmith.errors import InputError, quoted
from hintsmith.rules.wording import listing

EVERY = sys.maxsize
LOSS_PRICE = 100  # in guesses, under unequal odds
SOCKET_WORK = 20_000_000

Stop = Callable[[], bool]


@dataclass(frozen=True)
class Effort:
    """The bounds of one search."""

    work: int  # a unit is roughly a microsecond of a desktop core
    widths: tuple[int, ...]  # guesses tried at each node, pass by pass
    rescue: int  # guesses tried at a node whose best line so far loses a game
    pool: int  # guesses considered at all
    candidates: int  # a position with more is sampled, not searched
    rare_share: float  # of the odds, that may be set aside
    tolerance: float  # in expected guesses: a gain that is not worth looking for
    sample: int  # candidates on which a sampled position's guesses are ranked
    probes: int  # lines played out to estimate a sampled position


QUICK = Effort(700_000, (8,), 40, 16_000, 400, 0.003, 1e-4, 250, 32)
DEEP = Effort(20_000_000, (8, 50, 300), 300, 32_000, 4_000, 1e-4, 1e-6, 2_000, 512)
PROOF = Effort(3_600_000_000, (2, EVERY), 40, EVERY, 4_000, 0, 0, 2_000, 512)
GLANCE = Effort(80_000, (3,), 20, 16_000, 120, 0.003, 1e-3, 96, 8)
ROUGH = Effort(20_000, (1,), 4, 400, 40, 0.003, 1e-3, 64, 1)  # inside a play-out

_NAMED = {"quick": QUICK, "deep": DEEP, "proof": PROOF}
EFFORTS = tuple(_NAMED)


def effort_named(name: str) -> Effort:
    """One of EFFORTS."""
    if name not in _NAMED:
        raise InputError(
            "bad_request", f"There is no effort {quoted(name)}. Choose {listing(EFFORTS, 'or')}."
        )
    return _NAMED[name]


class SpentError(Exception):
    """The work ran out, or the caller asked for a stop."""


class Meter:
    """Counts work, and ends a search by raising SpentError."""

    def __init__(self, work: int, stop: Stop | None = None) -> None:
        self.left = work
        self.stop = stop

    @property
    def stopped(self) -> bool:
        return self.stop is not None and self.stop()

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0 or (self.stop is not None and self.stop()):
            raise SpentError
