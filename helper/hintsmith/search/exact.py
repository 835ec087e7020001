"""The top of the search: choose among equals, and value any guess in the same terms."""

from collections.abc import Hashable
from contextlib import suppress

import numpy as np

from hintsmith.game.arrays import Weights, Words
from hintsmith.search.effort import QUICK, Effort, Meter, SpentError
from hintsmith.search.problem import Outlook, Problem
from hintsmith.search.solver import UNBOUNDED, Solver
from hintsmith.search.table import Table

_MAX_CELLS = 2**26  # of the pattern table


class ExactSearch:
    """Searches a problem of two or more turns. Raises SpentError if it finds no line at all."""

    def __init__(
        self, problem: Problem, effort: Effort, meter: Meter, among: Words | None = None
    ) -> None:
        self.problem, self._effort = problem, effort
        pool = min(effort.pool, _MAX_CELLS // len(problem))
        self._table = table = Table(problem, pool, meter, among)
        self._solver = Solver(table, effort)
        self._root = root = self._solver.node(table.everyone, problem.turns, table.legal)
        self._guesses, self._excesses = table.excesses(root.group, root.turns, root.legal, False)
        if among is not None:
            allowed = np.isin(table.words, among)
            self._guesses, self._excesses = self._guesses[allowed], self._excesses[allowed]
        self._preference = problem.preference(table.words)
        self._guess, self._cost = -1, UNBOUNDED
        self.proved = False
        with suppress(SpentError):
            for width in effort.widths:
                self._solver.widen(width)
                self._pass(width)
                if not self._solver.cut:
                    self.proved = table.complete
                    break
        if self._guess < 0:
            raise SpentError
        meter.left = max(meter.left, QUICK.work // 3)  # for the outlooks of other words
        self.word = int(table.words[self._guess])

    def outlook(self, word: int) -> Outlook:
        """What the word leads to. Raises SpentError if the work runs out first."""
        guess, solver = self._table.column(word), self._solver
        if guess != self._guess and solver.value(self._root, guess, UNBOUNDED) >= UNBOUNDED:
            return self._wasted(guess)
        return self._outlook(*solver.tally(self._root, guess))

    def rivals(self, count: int) -> list[int]:
        """Other words that looked good. From here on, the search is narrow."""
        self._solver.width = min(self._solver.width, 2)
        ranked = [guess for guess, _ in self._ranked(np.arange(len(self._guesses)), count)]
        return [int(self._table.words[g]) for g in ranked if g != self._guess][:count]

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
                self._guess, self._cost = guess, cost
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

    def _wasted(self, guess: int) -> Outlook:
        """The outlook of a guess that tells nothing."""
        root, table, solver = self._root, self._table, self._solver
        legal = table.narrow(root.legal, guess, table.row(guess)[0])
        child = solver.node(root.group, root.turns - 1, legal)
        solver.solve(child, UNBOUNDED)
        guesses, lost = solver.tally(child, child.guess)
        return self._outlook(root.weight + guesses, lost)

    def _outlook(self, guesses: int, lost: int) -> Outlook:
        weight = self._root.weight
        return Outlook(guesses / weight, 1 - lost / weight, self.proved and not self._solver.cut)
