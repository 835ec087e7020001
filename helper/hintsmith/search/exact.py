"""The top of the search: choose among equals, and value any guess in the same terms."""

from collections.abc import Hashable
from contextlib import suppress
from functools import cached_property

import numpy as np

from hintsmith.game.arrays import Weights, Words
from hintsmith.search.effort import QUICK, Effort, Meter, SpentError
from hintsmith.search.problem import Outlook, Problem
from hintsmith.search.solver import UNBOUNDED
from hintsmith.search.table import Table
from hintsmith.search.valuer import Valuer

_OUTLOOK_WORK = QUICK.work // 3  # for the figures of a few words, once one is chosen


class ExactSearch:
    """Searches a problem of two or more turns. Raises SpentError if it finds no line at all.

    The rarest candidates are set aside to choose a word, and taken back for its figures.
    """

    def __init__(
        self, problem: Problem, effort: Effort, meter: Meter, among: Words | None = None
    ) -> None:
        self.problem, self._effort = problem, effort
        self._table = table = Table(
            problem.without_rare(effort.rare_share), effort.pool, meter, among
        )
        self._kept = kept = Valuer(table, effort)
        self._solver, self._root = solver, root = kept.solver, kept.root
        self._guesses, self._excesses = table.excesses(root.group, root.turns, root.legal, False)
        if among is not None:
            allowed = np.isin(table.words, among)
            self._guesses, self._excesses = self._guesses[allowed], self._excesses[allowed]
        self._preference = problem.preference(table.words)
        self._guess, self._cost, self._line = -1, UNBOUNDED, root.line
        self.proved = False
        with suppress(SpentError):
            for width in effort.widths:
                solver.widen(width)
                self._pass(width)
                if not solver.cut:
                    self.proved = table.complete and kept.problem is problem
                    break
        if self._guess < 0:
            raise SpentError
        meter.left = max(meter.left, _OUTLOOK_WORK)
        self.word = int(table.words[self._guess])

    @property
    def risk(self) -> float:
        """The chosen word's chance of losing."""
        return 1 - self._best.win_chance

    def outlook(self, word: int) -> Outlook:
        """What the word leads to. Raises SpentError if the work runs out first."""
        return self._best if word == self.word else self._outlook(word)

    def kept_outlook(self, word: int) -> Outlook:
        """The same, as if the words set aside could not be the answer."""
        if word == self.word:
            return self._kept.found(self._guess, self._line)
        return self._kept.outlook(word)

    def rivals(self, count: int) -> list[int]:
        """Other words that looked good. From here on, the search is narrow."""
        self._solver.width = min(self._solver.width, 2)
        ranked = [guess for guess, _ in self._ranked(np.arange(len(self._guesses)), count)]
        return [int(self._table.words[g]) for g in ranked if g != self._guess][:count]

    @cached_property
    def _best(self) -> Outlook:
        return self._outlook(self.word)

    def _outlook(self, word: int) -> Outlook:
        if self._kept.problem is self.problem:
            return self.kept_outlook(word)
        if len(self.problem) <= self._effort.candidates:
            with suppress(SpentError):
                self._whole.solver.width = self._solver.width
                return self._whole.outlook(word)
        return self.kept_outlook(word).unsure()

    @cached_property
    def _whole(self) -> Valuer:
        meter = Meter(max(self._effort.work // 3, _OUTLOOK_WORK), self._table.meter.stop)
        return Valuer(Table(self.problem, self._effort.pool, meter), self._effort)

    def _pass(self, width: int) -> None:
        solver, root, preference = self._solver, self._root, self._preference
        bounds = 2 * root.weight + root.forced_loss + self._excesses
        losing, losing_width = (
            int(bounds.min()) + root.weight,
            max(width, self._effort.losing_width),
        )
        untried = np.ones(self._table.size, bool)
        seen: set[Hashable] = set()
        for guess, bound in self._ranked(np.flatnonzero(bounds < self._budgets()), losing_width):
            if len(seen) >= (losing_width if self._cost > losing else width):
                break
            untried[guess] = False
            budget = min(UNBOUNDED, self._cost + int(preference[guess] < preference[self._guess]))
            if bound >= budget or bound + solver.least_rise(guess) >= budget:
                continue
            cost = solver.value(root, guess, budget, seen)
            if cost == UNBOUNDED and budget > self._cost:
                cost = solver.value(root, guess, budget)  # it may split as the best word does
            if cost < budget:
                self._guess, self._cost, self._line = guess, cost, root.line
        solver.cut |= bool((untried[self._guesses] & (bounds < self._budgets())).any())

    def _budgets(self) -> Weights:
        """What each guess has to beat. A tie is enough for a word that we would rather play."""
        preferred = self._preference[self._guesses] < self._preference[self._guess]
        budgets: Weights = self._cost + preferred.astype(np.int64)
        return budgets

    def _ranked(self, places: Words, width: int) -> list[tuple[int, int]]:
        """Some of the root's guesses, most promising first, each with the least it can cost."""
        root = self._root
        places = places[np.argsort(self._preference[self._guesses[places]], kind="stable")]
        guesses, excesses = self._guesses[places], self._excesses[places]
        order = self._table.order(root.group, root.turns, guesses, excesses, width)
        bounds = 2 * root.weight + root.forced_loss + excesses[order]
        return list(zip(guesses[order].tolist(), bounds.tolist(), strict=True))
