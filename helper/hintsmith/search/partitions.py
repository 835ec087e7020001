"""How guesses split candidates into groups, for many guesses at once.

`patterns` is always shaped (candidate, guess), with the likeliest candidate first.
A candidate's *rank* under a guess is the number of earlier ones with the same pattern.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Codes, Mask, Weights

SCALE = 100  # `delays` are in hundredths of a guess
_PAIRWISE = 200  # with more candidates, sorting beats comparing every pair
_ONE_STEP_CELLS = 2**17
_BLOCK_CELLS = 2**19


def ranks(patterns: Codes) -> Codes:
    """Each candidate's rank under each guess."""
    count, guesses = patterns.shape
    if count > _PAIRWISE:
        return _ranks_by_sorting(patterns)
    if count * patterns.size <= _ONE_STEP_CELLS:
        same = (patterns[:, None] == patterns) & _earlier(count)
        return np.add.reduce(same.view(np.uint8), axis=1, dtype=np.uint8)  # type: ignore[no-any-return]
    found = np.zeros(patterns.shape, np.uint8)
    width = _BLOCK_CELLS // count
    for left in range(0, guesses, width):
        block = np.ascontiguousarray(patterns[:, left : left + width])
        out = found[:, left : left + width]
        for row in range(1, count):
            same = block[:row] == block[row]
            np.add.reduce(same.view(np.uint8), axis=0, out=out[row])
    return found


def weigh(counts: Codes | Mask, weights: Weights) -> Weights:
    """For each guess, the sum over candidates of weight times count."""
    total: Weights = np.einsum("c,cg->g", weights, counts, dtype=np.int64, casting="unsafe")
    return total


def delays(patterns: Codes, weights: Weights, turns: int) -> Weights:
    """For each guess, the weighted guesses that its groups are likely to need after the next.

    With two turns, all but the first of a group are lost, so they count alike.
    """
    rank = ranks(patterns)
    return weigh(_DELAY.take(np.minimum(rank, 1) if turns == 2 else rank, mode="clip"), weights)


# What one more word adds to the cost of a group of this size, read off solved groups.
_DELAY = np.interp(
    np.arange(2**15),
    [0, 1, 2, 4, 10, 30, 100, 300, 1000, 4000, 2**15],
    [0, 100, 118, 128, 145, 172, 208, 248, 295, 355, 450],
).astype(np.uint16)


@cache
def _earlier(count: int) -> NDArray[np.bool_]:
    return np.tri(count, k=-1, dtype=bool)[:, :, None]


def _ranks_by_sorting(patterns: Codes) -> Codes:
    count, guesses = patterns.shape
    bits = count.bit_length()
    kind = np.int32 if int(patterns.max(initial=0)).bit_length() + bits < 32 else np.int64
    places = np.arange(count, dtype=kind)
    found = np.empty((guesses, count), np.min_scalar_type(count))
    height = max(1, _BLOCK_CELLS // 8 // count)
    for top in range(0, guesses, height):
        keys = patterns[:, top : top + height].T.astype(kind, order="C") << bits | places
        keys.sort(axis=1)
        starts = np.zeros(keys.shape, kind)
        np.multiply((keys[:, 1:] ^ keys[:, :-1]) >> bits > 0, places[1:], out=starts[:, 1:])
        rank = places - np.maximum.accumulate(starts, axis=1)
        cells = (keys & (2**bits - 1)) + np.arange(len(keys))[:, None] * count
        found[top : top + height].ravel()[cells] = rank
    return found.T


def lowest(scores: NDArray[np.number], count: int) -> NDArray[np.intp]:
    """The indices of the lowest scores, in ascending order of index. Ties go to the earlier."""
    if len(scores) <= count:
        return np.arange(len(scores))
    limit = np.partition(scores, count - 1)[count - 1]
    keep = scores < limit
    keep[np.flatnonzero(scores == limit)[: count - np.count_nonzero(keep)]] = True
    return np.flatnonzero(keep)
