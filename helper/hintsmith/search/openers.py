"""Openers worked out ahead by tools/build_openers.py, for the lists that ship."""

import hashlib
from functools import cached_property

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.position import Position
from hintsmith.search.effort import Effort, Stop
from hintsmith.search.problem import Outlook, Problem
from hintsmith.search.sampled import SampledSearch


def opener_key(position: Position) -> str:
    """Names the lists, the mode and the turns. Not the odds, so it outlasts the history."""
    game, board = position.game, position.board
    digest = hashlib.sha256("\n".join(game.lexicon.alphabet).encode())
    digest.update(game.lexicon.columns.astype("<u4").tobytes())
    digest.update(game.listed.tobytes() + (game.weights > 0).tobytes())
    odds = "equal" if position.weights.min() == position.weights.max() else "unequal"
    odds += "+past" * game.past_answers
    return f"{digest.hexdigest()[:16]} {odds} {'hard' if board.hard else 'normal'} {board.turns}"


def shipped_openers(position: Position) -> dict[int, Outlook]:
    """The best openers, best first, if this is the start of a game that has them."""
    if position.board.rows or position.game.openers is None:
        return {}
    openers = {}
    for text, guesses, chance in position.game.openers(opener_key(position)):
        word = position.lexicon.find(text)
        if word is not None and position.legal[word]:
            openers[word] = Outlook(guesses, chance)
    return openers


class ShippedSearch(SampledSearch):
    """The shipped order, with the shipped figures as far as they still hold."""

    def __init__(
        self, problem: Problem, effort: Effort, stop: Stop | None, openers: dict[int, Outlook]
    ) -> None:
        self._openers = openers
        super().__init__(problem, effort, stop)

    def outlook(self, word: int) -> Outlook:
        if word not in self._openers:
            return super().outlook(word)
        if self._unchanged:
            return self._openers[word]
        own, first, best = self._openers[word], self._openers[self.word], self._best
        guesses = best.expected_guesses + own.expected_guesses - first.expected_guesses
        chance = best.win_chance + own.win_chance - first.win_chance
        return Outlook(guesses, min(chance, 1), estimated=True)

    def _rank(self, among: Words | None) -> Words:
        return np.array(list(self._openers))

    @cached_property
    def _unchanged(self) -> bool:
        """Whether the odds are equal, and no word has been refused."""
        problem = self.problem
        return problem.weight == len(problem) and len(problem.guesses) == len(problem.game.lexicon)

    @cached_property
    def _best(self) -> Outlook:
        if self._unchanged:
            return self._openers[self.word]
        return self._play_out(self.word, self._effort.probes)
