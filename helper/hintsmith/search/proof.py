"""Openers searched one at a time: narrowly, or with proof."""

from collections.abc import Iterable
from functools import cached_property

from hintsmith.search.effort import EVERY, PROOF, Effort, Meter
from hintsmith.search.exact import ExactSearch
from hintsmith.search.problem import Outlook, Problem
from hintsmith.search.table import Table
from hintsmith.search.valuer import Valuer

MANY = 30  # openers, for which it pays to prepare the table


def searched_outlook(problem: Problem, word: int, effort: Effort, meter: Meter) -> Outlook:
    """An opener's outlook in a game of any size, from a search of each of its groups."""
    guesses, lost = float(problem.weight), 0.0
    for pattern, group in problem.groups(word):
        child = problem.after(word, pattern, group)
        if len(child) <= 2:
            guesses += 2 * child.weight - int(child.weights[0])
            continue
        meter.spend(0)
        search = ExactSearch(child, effort, meter)
        outlook = search.kept_outlook(search.word)
        guesses += outlook.expected_guesses * child.weight
        lost += (1 - outlook.win_chance) * child.weight
    outlook = Outlook(guesses / problem.weight, 1 - lost / problem.weight)
    return outlook if problem.weight == len(problem) else outlook.unsure()


def sharing_order(problem: Problem, words: Iterable[int]) -> list[int]:
    """Words with the same frequent letters side by side, as they leave much the same groups."""
    ranks = problem.game.letter_ranks[problem.game.lexicon.columns].T.tolist()  # (word, place)
    return sorted(words, key=lambda word: sorted((-r, at) for at, r in enumerate(ranks[word])))


class Prover:
    """One table and one memory for all openers, which meet the same groups again and again."""

    def __init__(self, problem: Problem, meter: Meter, many: bool) -> None:
        self._problem, self._meter, self._many = problem, meter, many

    def outlook_below(self, word: int, budget: int) -> Outlook | None:
        """The word's proved outlook, if it costs less than the budget. May raise SpentError."""
        if budget >= self._problem.price * self._problem.weights[-1]:
            # A line that is known makes a far better budget.
            budget = min(budget, self._problem.total(self.narrow_outlook(word)) + 1)
        return self._valuer_at(EVERY).outlook_below(word, budget)

    def narrow_outlook(self, word: int, width: int = 3) -> Outlook:
        """The best line among so many guesses at each node."""
        return self._valuer_at(width).outlook(word)

    def _valuer_at(self, width: int) -> Valuer:
        self._valuer.solver.widen(width)
        return self._valuer

    @cached_property
    def _valuer(self) -> Valuer:
        table = Table(self._problem, EVERY, self._meter)
        if self._many:
            table.prepare_for_many()
        return Valuer(table, PROOF)
