"""How hard to search. An effort is an amount of work, never a time, so that results repeat."""

import sys
from dataclasses import dataclass, replace

from hintsmith.errors import InputError, quoted
from hintsmith.limits import Stop, never
from hintsmith.rules.wording import listing

EVERY = sys.maxsize
LOSS_PRICE = 100  # in guesses, under unequal odds
SOCKET_WORK = 20_000_000


@dataclass(frozen=True, kw_only=True)
class Effort:
    """The bounds of one search. The defaults are those of `quick`."""

    work: int = 700_000  # a unit is roughly a microsecond of a desktop core
    widths: tuple[int, ...] = (8,)  # guesses tried at each node, pass by pass
    losing_width: int = 40  # guesses tried at a node whose best line so far loses a game
    pool: int = 16_000  # guesses considered at all
    candidates: int = 400  # a position with more is sampled, not searched
    rare_share: float = 0.003  # of the odds, that may be set aside
    tolerance: float = 1e-4  # in expected guesses: a gain that is not worth looking for
    sample: int = 250  # candidates on which a sampled position's guesses are ranked
    probes: int = 32  # lines played out to estimate a sampled position


QUICK = Effort()
DEEP = Effort(
    work=20_000_000, widths=(8, 50, 300), losing_width=300, pool=32_000, candidates=4_000,
    rare_share=1e-4, tolerance=1e-6, sample=2_000, probes=512,
)  # fmt: skip
PROOF = replace(
    DEEP, work=3_600_000_000, widths=(2, EVERY), losing_width=40, pool=EVERY, rare_share=0,
    tolerance=0,
)  # fmt: skip
GLANCE = Effort(  # while a player types
    work=80_000, widths=(3,), losing_width=20, candidates=120, tolerance=1e-3, sample=96, probes=8
)
ROUGH = replace(  # inside a play-out
    GLANCE, work=20_000, widths=(1,), losing_width=4, pool=400, candidates=40, sample=64, probes=1
)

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

    def __init__(self, work: int, stop: Stop = never) -> None:
        self.left = work
        self.stop = stop

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0 or self.stop():
            raise SpentError
