"""Playing thousands of deals to their ends at once, to see what a guess leads to.

After the guess, a play-out always tries the likeliest word of any board, so a known word comes at
once. That is a little worse than Best plays, but it sees what a count of words cannot: which
answers will settle the other boards, and which groups are traps.
"""

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Words
from hintsmith.search.match.field import Deals, Field

Counts = NDArray[np.intp]
_GRAIN = 2**20  # chances that agree to one part in this many are equal


class Playouts:
    """A *trial* is one first guess with one deal, and a *slot* is one board of one trial."""

    def __init__(self, field: Field, guesses: Words) -> None:
        self._field = field
        # Of equally likely words, the one that tells most is played, and that is their order here.
        answers = np.unique(field.words)
        answers = answers[np.argsort(field.rough_doubt[answers], kind="stable")]
        places = np.zeros(len(field.lexicon), np.intp)
        places[answers] = np.arange(len(answers))
        self._answer = places[field.words]  # of each column
        self._patterns = field.lexicon.patterns(answers, answers)
        self._guesses = guesses

        # The columns of each (guess, board, pattern) lie together in `_members`.
        kernel, firsts = field.lexicon.kernel, np.arange(len(guesses), dtype=np.int64)[:, None]
        patterns = field.lexicon.patterns(guesses, field.words)
        keys = (firsts * field.boards + field.board) * kernel.pattern_count + patterns
        _, groups, sizes = np.unique(keys.ravel(), return_inverse=True, return_counts=True)
        self._members = np.argsort(groups, kind="stable") % len(field.words)
        # Shaped (guess, column): where that column's group starts, and its size; 0 once solved.
        self._start = (np.cumsum(sizes) - sizes)[groups].reshape(keys.shape)
        self._size = sizes[groups].reshape(keys.shape) * (guesses[:, None] != field.words)

    def work(self, guesses: Counts) -> float:
        """Roughly the microseconds that one deal takes, under all of these guesses."""
        left = (self._size[guesses] * self._field.chance).sum()
        return float(left + len(guesses) * self._field.boards**1.5) / 7

    def misses(self, guesses: Counts, deals: Deals) -> Counts:
        """Shaped (guess, deal). `guesses` are places among those that this was made for."""
        field, width = self._field, len(self._patterns)
        size = self._size[guesses][:, deals]
        misses: Counts = (size > 0).all(axis=2).ravel().astype(np.intp)
        size, start = size.ravel(), self._start[guesses][:, deals].ravel()
        truth = np.tile(self._answer[deals].ravel(), len(guesses))  # of each slot

        # One entry for each candidate that a slot has left, in the order of the slots.
        slot = np.repeat(np.arange(len(size)), size)
        column = self._members[np.arange(len(slot)) + np.repeat(start - size.cumsum() + size, size)]
        while len(slot):
            trial, answer, chance = slot // field.boards, self._answer[column], field.chance[column]
            edges = np.concatenate(([0], np.flatnonzero(trial[1:] != trial[:-1]) + 1, [len(slot)]))
            firsts, lengths = edges[:-1], edges[1:] - edges[:-1]
            doubt = ((1 - chance / np.bincount(slot, chance)[slot]) * _GRAIN + 0.5).astype(np.int64)
            played = np.minimum.reduceat(doubt * width + answer, firsts) % width
            unsure = np.maximum.reduceat(doubt, firsts) > 0  # or every board left is known

            played, wanted = np.repeat(played.astype(np.intp), lengths), truth[slot]
            row, solved = played * width, played == wanted
            misses[trial[firsts]] += unsure & ~np.logical_or.reduceat(solved, firsts)
            fits = self._patterns.take(row + answer) == self._patterns.take(row + wanted)
            keep = np.flatnonzero(fits & ~solved & np.repeat(unsure, lengths))
            slot, column = slot[keep], column[keep]
        return misses.reshape(len(guesses), len(deals))
