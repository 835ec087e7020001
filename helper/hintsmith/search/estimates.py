"""Every opener's expected guesses at a glance, from the sizes of its groups alone."""

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.shares import Floats
from hintsmith.limits import Stop, never
from hintsmith.search.problem import Problem, spread

_MOST_PATTERNS = 2**25 + 2**22  # for all the guesses together; a larger game is sampled
_BLOCK_CELLS = 2**19
_STEPS = 4  # a group's size is looked up to the nearest quarter
# The guesses that so many equally likely words take, roughly.
_SIZES = [1, 2, 4, 10, 30, 100, 300, 1000, 4000, 2**15]
_GUESSES = [1, 1.5, 1.8, 2.0, 2.3, 2.67, 3.02, 3.5, 4.05, 4.9]


def estimates(problem: Problem, words: Words, stop: Stop = never) -> Floats:
    """Each word's expected guesses. A word's figure does not depend on the company that it has.

    Unequal odds count as so many equally likely words that two draws agree as often. After a stop,
    the figures mean nothing.
    """
    size = 1 / float(np.square(problem.weights / problem.weight).sum())
    steps = np.arange((int(size) + 2) * _STEPS).clip(1) / _STEPS
    guesses = np.interp(np.log(steps), np.log(_SIZES), _GUESSES)

    answers, shares = _answers(problem)
    lexicon, found = problem.game.lexicon, np.zeros(len(words))
    cells = lexicon.kernel.pattern_count
    height = max(1, min(len(words), _BLOCK_CELLS // len(answers), 2**30 // cells))
    shares, starts = np.tile(shares, height), np.arange(height)[:, None] * cells
    for top in range(0, len(words), height):
        if stop():
            break
        patterns = lexicon.patterns(words[top : top + height], answers)
        keys = (patterns + starts[: len(patterns)]).ravel()
        if cells <= 4 * len(answers):
            groups = np.bincount(keys, shares[: len(keys)])
            used = np.flatnonzero(groups)
            groups = groups[used]
        else:  # long words have too many patterns for a counter each
            used, numbers = np.unique(keys, return_inverse=True)
            groups = np.bincount(numbers, shares[: len(keys)])
        costs = groups * guesses.take(np.rint(groups * size * _STEPS).astype(np.intp))
        found[top : top + height] = np.bincount(used // cells, costs)
    return np.round(1 + found - problem.weights_of(words) / problem.weight, 6)


def _answers(problem: Problem) -> tuple[Words, Floats]:
    """Candidates with their shares. In a sample, the likely ones stay and a rare one stands in."""
    most = _MOST_PATTERNS // len(problem.game.lexicon)
    if len(problem) <= most:
        return problem.candidates, problem.weights / problem.weight
    drawn = np.unique(spread(problem.weights, most))
    weights = np.maximum(problem.weights[drawn], problem.weight / most)
    return problem.candidates[drawn], weights / weights.sum()
