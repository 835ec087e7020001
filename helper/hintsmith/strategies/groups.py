"""Strategies that judge a guess by the groups that it splits the candidates into."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Codes, Weights, Words
from hintsmith.game.position import Position
from hintsmith.limits import Stop, never
from hintsmith.strategies.choosing import break_tie, guess_pool, holding, summed, with_endgame
from hintsmith.strategies.strategy import Choice, Rule, Tuning

Floats = NDArray[np.float64]
Cost = Callable[[Floats], Floats]  # of a group, from its share of the odds

MAX_PATTERNS = 2**29  # worked out for one guess; every built-in game stays below it
_BLOCK_CELLS = 2**22
_SLICE_CELLS = 2**16  # counted at a time, to stay in the processor's cache
_SAME_COST = 1e-11  # far above rounding noise, and below any real difference


def entropy(tuning: Tuning) -> Rule:
    reason = "Its colours tell the most on average"
    return with_endgame(partial(_least, _negative_entropy, reason, tuning.stop))


def elimination(tuning: Tuning) -> Rule:
    reason = "Leaves the fewest words on average"
    return with_endgame(partial(_least, np.square, reason, tuning.stop))


def _negative_entropy(shares: Floats) -> Floats:
    cost: Floats = shares * np.log2(np.maximum(shares, 1e-300))
    return cost


def _least(cost: Cost, reason: str, stop: Stop, position: Position) -> Choice:
    """The guess whose groups cost least, of as many as there is time for."""
    pool, count = guess_pool(position), len(position.candidates)
    tied = _perfect_candidates(position) if position.board.turns_left > 1 else pool[:0]
    if not len(tied):
        several_blocks = len(pool) * count > _BLOCK_CELLS
        tried = _by_promise(position, pool)[: MAX_PATTERNS // count] if several_blocks else pool
        costs = group_costs(position, tried, cost, stop)
        if len(costs) < len(pool):
            reason += f", of the {len(costs):,} most promising words"
        tied = np.sort(tried[: len(costs)][costs <= costs.min() + _SAME_COST])
    return Choice(position.lexicon.words[break_tie(position, tied)], f"{reason}.")


def _perfect_candidates(position: Position) -> Words:
    """Candidates that tell all the others apart. Nothing beats them, and they win ties."""
    candidates = position.candidates
    if len(candidates) == 2:
        return candidates
    if len(candidates) > min(position.lexicon.kernel.pattern_count // 8, 500):
        return candidates[:0]  # too many for there to be much hope
    patterns = np.sort(position.lexicon.patterns(candidates, candidates), axis=1)
    perfect: Words = candidates[(patterns[:, 1:] != patterns[:, :-1]).all(axis=1)]
    return perfect


def _by_promise(position: Position, pool: Words) -> Words:
    """The words in order, from those whose letters come nearest to halving the candidates."""
    held = holding(position.lexicon, position.candidates, position.weights)
    worth = np.minimum(held, position.weights.sum() - held)
    scores = summed(worth, position.lexicon.distinct, pool)
    return pool[np.argsort(-scores, kind="stable")]


def group_costs(position: Position, guesses: Words, cost: Cost, stop: Stop = never) -> Floats:
    """For each guess, the sum of `cost` over its groups; after a stop, for the first few only."""
    lexicon, candidates, weights = position.lexicon, position.candidates, position.weights
    pattern_count, count = lexicon.kernel.pattern_count, len(candidates)
    even = weights.min() == weights.max()
    if even and count <= 64:
        measure = partial(_by_comparing, cost)
    elif pattern_count <= 4 * count:
        measure = partial(_by_counting, cost, pattern_count, None if even else weights)
    else:
        measure = partial(_by_sorting, cost, weights)
    height = max(1, _BLOCK_CELLS // count)
    costs = []
    for top in range(0, len(guesses), height):
        costs.append(measure(lexicon.patterns(guesses[top : top + height], candidates)))
        if stop():
            break
    return np.concatenate(costs)


def _by_comparing(cost: Cost, patterns: Codes) -> Floats:
    """For a few equal candidates: each pays its part of its group's cost."""
    count = patterns.shape[1]
    by_answer = np.ascontiguousarray(patterns.T)
    sizes = np.arange(count + 1)
    parts = cost(sizes / count) / np.maximum(sizes, 1)
    costs = np.zeros(len(patterns))
    for row in by_answer:
        costs += parts.take((by_answer == row).view(np.uint8).sum(axis=0, dtype=np.uint8))
    return costs


def _by_counting(
    cost: Cost, pattern_count: int, weights: Weights | None, patterns: Codes
) -> Floats:
    """For many candidates: one counter for each guess and pattern."""
    count = patterns.shape[1]
    height = max(1, _SLICE_CELLS // count)
    offsets = np.arange(height)[:, None] * pattern_count
    by_size = cost(np.arange(count + 1) / count)
    shares = None if weights is None else np.tile(weights / weights.sum(), height)
    costs = []
    for top in range(0, len(patterns), height):
        rows = patterns[top : top + height]
        keys, cells = (rows + offsets[: len(rows)]).ravel(), len(rows) * pattern_count
        if shares is None:
            groups = by_size.take(np.bincount(keys, minlength=cells))
        else:
            groups = cost(np.bincount(keys, shares[: len(keys)], cells).astype(float, copy=False))
        costs.append(groups.reshape(len(rows), -1).sum(axis=1))
    return np.concatenate(costs)


def _by_sorting(cost: Cost, weights: Weights, patterns: Codes) -> Floats:
    """For more patterns than candidates: a group is a run in a guess's sorted patterns."""
    count = patterns.shape[1]
    height, shift = max(1, _SLICE_CELLS // count), count.bit_length()
    shares = weights / weights.sum()
    key_type = np.uint32 if int(patterns.max()).bit_length() + shift <= 32 else np.uint64
    costs = []
    for top in range(0, len(patterns), height):
        keys = patterns[top : top + height].astype(key_type) << shift
        keys |= np.arange(count, dtype=key_type)  # each pattern carries its candidate along
        keys.sort(axis=1)
        codes, first = keys >> shift, np.ones(keys.shape, bool)
        first[:, 1:] = codes[:, 1:] != codes[:, :-1]
        starts = np.flatnonzero(first)
        groups = np.add.reduceat(shares.take(keys.ravel() & (2**shift - 1)), starts)
        costs.append(np.bincount(starts // count, cost(groups)))
    return np.concatenate(costs).astype(float, copy=False)
