"""The open boards' candidates side by side, and the guesses that are worth a close look.

A *column* is one candidate of one board. A *deal* is one column for each board: a way that the
answers could lie. A *miss* is a guess that solves no board. Each board takes one guess to solve,
so a match is as short as its misses are few.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Mask, Words
from hintsmith.game.position import Position
from hintsmith.search.partitions import lowest, ranks
from hintsmith.search.problem import Problem

Floats = NDArray[np.float64]
Deals = NDArray[np.intp]  # shaped (deal, board)

_RARE_SHARE = 0.015  # of a board's odds, that may be set aside
_MOST_WORDS = 2400  # in all the columns; the table of their patterns is this squared
_RANKING_SAMPLE = 160
_HOPEFULS, _TESTS = 50, 300  # given a close look: possible answers at each rate, and other words
# How much a chance of solving a board is worth beside what a guess tells. No one rate suits every
# position, so the shortlist takes the leaders at each.
_RATES = (5, 1.5, 20, 0.5, 0)
# Steps that fill the space of deals evenly, one for each board (a Kronecker sequence).
_STEPS = np.sqrt([n for n in range(2, 132) if all(n % d for d in range(2, n))]) % 1
# What one more word adds to a group's size times its logarithm.
_GROWTH = np.diff([n * math.log(n or 1) for n in range(_RANKING_SAMPLE + 1)]).round(6)


class Field:
    """`whole` keeps every candidate; otherwise the rarest go, and long lists are sampled."""

    def __init__(self, positions: Sequence[Position], offered: Mask, whole: bool) -> None:
        self.lexicon = positions[0].lexicon
        given = list(map(cache(Problem.of), positions))  # empty boards are one position
        self.offered = offered  # the words that may be suggested
        self.guesses = given[0].guesses[offered[given[0].guesses]]  # most familiar first
        self.problems = problems = given if whole else _thinned(given)
        self.whole = sum(map(len, problems)) == sum(map(len, given))
        sizes = [len(problem) for problem in problems]
        self.boards, self.deal_count = len(sizes), math.prod(sizes)
        self._starts = np.cumsum([0, *sizes[:-1]])
        # One entry for each column.
        self.words: Words = np.concatenate([problem.candidates for problem in problems])
        self.board = np.repeat(np.arange(self.boards), sizes)
        self.chance: Floats = np.concatenate([p.weights / p.weight for p in problems])
        # For each word, its chance of solving a board.
        self.solving = np.bincount(self.words, self.chance, len(self.lexicon))

    def all_deals(self) -> Deals:
        """Every deal. The caller knows that they are few."""
        deals = np.zeros((1, 0), np.intp)
        for start, problem in zip(self._starts, self.problems, strict=True):
            columns = np.tile(start + np.arange(len(problem)), len(deals))
            deals = np.column_stack([deals.repeat(len(problem), axis=0), columns])
        return self._distinct(deals)

    def drawn_deals(self, first: int, count: int) -> Deals:
        """A stretch of an endless sequence of deals, each as frequent as it is likely."""
        draws = (np.arange(first, first + count)[:, None] * _STEPS[: self.boards] + 0.5) % 1
        columns = [
            start + np.searchsorted(np.cumsum(problem.weights), draw * problem.weight, "right")
            for start, problem, draw in zip(self._starts, self.problems, draws.T, strict=True)
        ]
        return self._distinct(np.column_stack(columns))

    def _distinct(self, deals: Deals) -> Deals:
        """Those whose answers all differ; all of them, if the rows show that some do not."""
        answers = np.sort(self.words[deals], axis=1)
        differ = (answers[:, 1:] != answers[:, :-1]).all(axis=1)
        return deals[differ] if differ.any() else deals

    @cached_property
    def rough_doubt(self) -> Floats:
        """For each word, the sum over boards of log(words left), going by its letters alone."""
        words, left = np.arange(len(self.lexicon)), np.ones(len(self.lexicon))
        for problem in self.problems:
            left *= 1 + len(problem) * problem.blindness(words)
        return np.log(left).round(6)

    def shortlist(self, count: int) -> Words:
        """So many guesses that tell much, or may solve a board, the most promising first."""
        worth, rough = self.boards * self.solving, self.rough_doubt
        hopefuls = np.flatnonzero(worth * self.offered)
        leaders = [hopefuls[lowest((rough - r * worth)[hopefuls], _HOPEFULS)] for r in _RATES]
        tests = self.guesses[lowest(rough[self.guesses], _TESTS)]
        pool = np.array(list(dict.fromkeys(np.concatenate([*leaders, tests]).tolist())))

        doubt = np.zeros(len(pool))
        for problem in self.problems:
            sample = problem.sample(_RANKING_SAMPLE)
            growth = _GROWTH.take(ranks(self.lexicon.kernel.by_answer(sample.candidates, pool)))
            doubt += (growth * sample.weights[:, None]).sum(axis=0) / sample.weight
        orders = [np.argsort((doubt - r * worth[pool]).round(6), kind="stable") for r in _RATES]
        return pool[list(dict.fromkeys(np.transpose(orders).ravel().tolist()))[:count]]


def _thinned(problems: list[Problem]) -> list[Problem]:
    common, size = {problem: _without_rare(problem) for problem in set(problems)}, _MOST_WORDS
    while True:
        samples = {problem: kept.sample(size) for problem, kept in common.items()}
        if len(np.unique(np.concatenate([s.candidates for s in samples.values()]))) <= _MOST_WORDS:
            return [samples[problem] for problem in problems]
        size //= 2


def _without_rare(problem: Problem) -> Problem:
    """The problem less its rarest words, however few words it has, because deals multiply."""
    enough = np.searchsorted(np.cumsum(problem.weights), (1 - _RARE_SHARE) * problem.weight)
    keep = slice(None if problem.weights[0] == problem.weights[-1] else enough + 1)
    return replace(problem, candidates=problem.candidates[keep], weights=problem.weights[keep])
