"""All openers in order: a few that were searched, and the rest estimated in their light."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.shares import Floats
from hintsmith.limits import Stop, never
from hintsmith.search.effort import LOSS_PRICE
from hintsmith.search.estimates import estimates
from hintsmith.search.problem import Outlook, Problem

_HAIR = 1e-4  # in guesses
_SLOPE = 10  # of the estimate as a feature, against one for a letter


class Standings:
    """`searched` holds at least one word. If `settled`, no other word is put ahead of them all.

    An estimate looks at the sizes of groups, but not at how hard their words are to tell apart.
    That goes with the opener's letters, so each letter's part in the error is fitted to the
    searched words. `errors` gives their errors, if they were searched under other odds.
    """

    def __init__(
        self,
        problem: Problem,
        searched: Mapping[int, Outlook],
        settled: bool = True,
        errors: Mapping[int, float] | None = None,
        stop: Stop = never,
    ) -> None:
        self.problem, self.searched, self.settled = problem, dict(searched), settled
        self._words, self._stop = np.array(list(searched)), stop
        if errors is not None:
            for word, guesses in zip(searched, self._rough.tolist(), strict=True):
                moved = replace(searched[word], expected_guesses=guesses + errors[word])
                self.searched[word] = replace(moved, estimated=True).unsure()

    def outlook(self, word: int) -> Outlook:
        return self.outlooks(np.array([word]))[word]

    def outlooks(self, words: Words) -> dict[int, Outlook]:
        """The words with their outlooks, best first."""
        found = {word: self.searched[word] for word in words.tolist() if word in self.searched}
        if len(others := words[~np.isin(words, list(found))]):
            chances = sorted(each.win_chance for each in self.searched.values())
            blank = Outlook(0, chances[len(chances) // 2]).unsure()
            fitted = self._fitted(others)
            if self.settled:
                least = min(map(price, self.searched.values())) - price(blank)
                fitted += max(0, least + _HAIR - fitted.min())
            figures = np.round(fitted.clip(1, self.problem.turns), 6).tolist()
            for word, guesses in zip(others.tolist(), figures, strict=True):
                found[word] = Outlook(guesses, blank.win_chance, estimated=True)
        return dict(sorted(found.items(), key=lambda entry: price(entry[1])))

    @cached_property
    def _rough(self) -> Floats:
        return estimates(self.problem, self._words)

    def _fitted(self, words: Words) -> Floats:
        """The estimates, corrected by a ridge regression on the searched words."""
        rough = estimates(self.problem, words, self._stop)
        distinct = self.problem.game.lexicon.distinct
        errors = np.array([each.expected_guesses for each in self.searched.values()]) - self._rough
        letters = np.flatnonzero(np.bincount(distinct[:, self._words].ravel()))

        def features(words: Words, rough: Floats) -> Floats:  # (word, feature)
            own = distinct.take(words, axis=1)
            return np.stack([_SLOPE * rough, *((own == each).any(axis=0) for each in letters)], 1)

        known = features(self._words, self._rough)
        centre = known.mean(axis=0)
        known -= centre
        parts = np.linalg.solve(known.T @ known + np.eye(len(centre)), known.T @ errors)
        fitted: Floats = rough + errors.mean() + (features(words, rough) - centre) @ parts
        return fitted


def price(outlook: Outlook) -> float:
    """What openers are ordered by. Few have a sure win to show, so a loss has its usual price."""
    return outlook.expected_guesses + LOSS_PRICE * (1 - outlook.win_chance)
