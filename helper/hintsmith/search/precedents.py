"""What the scan of one group says about any group that overlaps it.

If no guess puts more than a weight F first in its groups of T, then of the words that another
group shares with T, all but F are runners-up to every guess. Poor guesses leave much the same
large groups, so one scan refutes many of them.
"""

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.search.table import Group

_MOST = 1024


class Precedents:
    """The groups scanned with one set of legal guesses; past _MOST, the latest."""

    def __init__(self, weights: list[int]) -> None:
        self._kind = np.min_scalar_type(-2 * sum(weights))
        self._weights = np.array(weights, self._kind)
        self._members = np.zeros((len(weights), 0), self._kind)  # (candidate, precedent): weights
        self._firsts = np.zeros(0, self._kind)
        self._count = 0

    def add(self, group: Group, firsts: int) -> int:
        """Note the most weight that any guess puts first, a win counting twice.

        Gives the bytes by which the precedents grew.
        """
        at, before = self._count % _MOST, self._members.nbytes
        self._count += 1
        if at == len(self._firsts):
            more = max(at, 2)
            self._members = np.hstack(
                [self._members, np.zeros((len(self._weights), more), self._kind)]
            )
            self._firsts = np.append(self._firsts, np.full(more, self._weights.sum(), self._kind))
        members = list(group)
        self._members[:, at] = 0
        self._members[members, at] = self._weights[members]
        self._firsts[at] = firsts
        return self._members.nbytes - before

    def excess(self, group: Group | Words) -> int:
        """A lower bound on the group's excess."""
        shared = np.add.reduce(self._members.take(group, axis=0), axis=0, dtype=self._kind)
        shared -= self._firsts
        return int(shared[shared.argmax()])
