"""A bound on losses from families such as _IGHT, whose words differ in one place only.

A guess picks out the members whose letter it tests and leaves the rest together. So with
t turns, only those that some t - 1 guesses pick out can be won, and one more.
"""

from itertools import chain, compress
from operator import eq

import numpy as np
from numpy.typing import NDArray

from hintsmith.search.effort import Meter
from hintsmith.search.table import Group, Legal, Table

_MOST_MEMBERS = 32  # a part of a family gives a bound too
_MOST_UNIONS = 200_000

Picks = NDArray[np.uint32]  # sets of a family's members, as bits


class Families:
    """The families among one table's candidates."""

    def __init__(self, table: Table) -> None:
        self._table = table
        columns = table.problem.game.lexicon.columns[:, table.problem.candidates]
        found: dict[tuple[int, ...], list[int]] = {}
        for candidate, letters in enumerate(columns.T.tolist()):
            for place in range(len(letters)):
                key = (*letters[:place], -1, *letters[place + 1 :])
                found.setdefault(key, []).append(candidate)
        families = (members[:_MOST_MEMBERS] for members in found.values() if len(members) > 3)
        self._families = sorted(map(frozenset, families), key=len, reverse=True)
        self._of: list[list[int]] = [[] for _ in table.everyone]  # each candidate's families
        for number, family in enumerate(self._families):
            for member in family:
                self._of[member].append(number)
        self._picks: dict[frozenset[int], Picks] = {}
        self._losses: dict[tuple[frozenset[int], int, Legal], int] = {}

    def forget(self) -> None:
        """Free the memory of the losses worked out so far."""
        self._losses.clear()

    def lost(self, group: Group, turns: int, legal: Legal) -> int:
        """A weight that no play of this group can avoid losing."""
        numbers = sorted(chain.from_iterable(map(self._of.__getitem__, group)))
        lost, members = 0, set(group)
        # A family that has more members here than there are turns fills a run of that length.
        for number in dict.fromkeys(compress(numbers, map(eq, numbers, numbers[turns:]))):
            family = self._families[number]
            part = family & members
            if len(part) > turns:
                key = (part, turns, legal)
                if key not in self._losses:
                    self._losses[key] = self._least_lost(family, *key)
                if self._losses[key]:
                    lost += self._losses[key]
                    members -= part  # losses add up only over separate words
        return lost

    def _least_lost(
        self, family: frozenset[int], part: frozenset[int], turns: int, legal: Legal
    ) -> int:
        table = self._table
        if family not in self._picks:
            self._picks[family] = self._picked(sorted(family))
        picks = self._picks[family]
        wanted = sum(1 << bit for bit, member in enumerate(sorted(family)) if member in part)
        picks = (picks[table.guesses(legal)] if legal else picks) & np.uint32(wanted)
        table.meter.spend(40 + len(picks) * turns // 500)
        losses = len(part) - 1 - _most_covered(picks, turns - 1, len(part) - 1, table.meter)
        return sum(sorted(table.weights[member] for member in part)[: max(0, losses)])

    def _picked(self, members: list[int]) -> Picks:
        """For each guess, the members that it leaves alone in their group."""
        patterns = self._table.patterns[members]
        picks = np.zeros(patterns.shape[1], np.uint32)
        for bit, row in enumerate(patterns):
            alone = np.add.reduce((patterns == row).view(np.uint8), axis=0, dtype=np.uint8) == 1
            picks |= alone * np.uint32(1 << bit)
        return picks if self._table.legal else _distinct(picks)


def _most_covered(picks: Picks, guesses: int, enough: int, meter: Meter) -> int:
    """The most members that so many guesses pick out, or more. It stops at `enough`."""
    covered = np.uint32(0)
    for _ in range(guesses):
        covered |= picks[np.bitwise_count(picks | covered).argmax()]
    greedy = int(covered).bit_count()
    widest = int(np.bitwise_count(picks).max())
    if greedy >= min(enough, guesses * widest):
        return greedy
    picks = _distinct(picks)
    unions = np.zeros(1, np.uint32)
    for left in range(guesses - 1, -1, -1):
        if len(unions) * len(picks) > _MOST_UNIONS:
            return int(np.bitwise_count(unions).max()) + (left + 1) * widest
        meter.spend(20 + len(unions) * len(picks) // 200)
        unions = (unions[:, None] | picks).ravel()
        unions = _distinct(unions[np.bitwise_count(unions) > max(0, greedy - left * widest)])
        if not len(unions):
            return greedy
    return int(np.bitwise_count(unions).max())


def _distinct(picks: Picks) -> Picks:
    picks = np.sort(picks)  # np.unique hashes, which is several times slower here
    return np.concatenate([picks[:1], picks[1:][picks[1:] != picks[:-1]]])
