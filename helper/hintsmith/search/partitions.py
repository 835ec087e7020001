"""How guesses split candidates into groups, for many guesses at once.

`patterns` is always shaped (candidate, guess), with the likeliest candidate first.
A candidate's *rank* under a guess is the number of earlier ones with the same pattern.
"""

import sys
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Codes, Mask, Weights
from hintsmith.search.unvectorised import behind_by_planes, ranks_by_counting

SCALE = 100  # `delays` are in hundredths of a guess
_PAIRWISE = 255  # with more candidates, sorting beats comparing every pair
_MARKING = 72  # with more, so does a table of all patterns, for words of up to five tiles
_IN_A_BROWSER = sys.platform == "emscripten"
_BY_PLANES = 1500  # guesses, past which bit planes beat comparing bytes there
_ONE_STEP_CELLS = 2**16
_BLOCK_CELLS = 2**18


def ranks(patterns: Codes) -> Codes:
    """Each candidate's rank under each guess."""
    count, guesses = patterns.shape
    # Counting costs a few calls for each candidate, and comparing a pass for each pair.
    if _IN_A_BROWSER and patterns.dtype == np.uint8 and (min(count, 150) - 16) * guesses > 8000:
        return ranks_by_counting(patterns)
    if count > _PAIRWISE:
        return _ranks_by_sorting(patterns)
    if count * patterns.size <= _ONE_STEP_CELLS:
        same = (patterns[:, None] == patterns) & _earlier(count)
        return np.add.reduce(same.view(np.uint8), axis=1, dtype=np.uint8)  # type: ignore[no-any-return]
    found = np.empty(patterns.shape, np.uint8)
    width = _BLOCK_CELLS // count
    for left in range(0, guesses, width):
        # Compare the block with itself, shifted by one row, two rows and so on: flat is fastest.
        block = patterns[:, left : left + width].ravel()
        rank, row = np.zeros(block.size, np.uint8), block.size // count
        for shift in range(row, block.size, row):
            later = rank[shift:]
            later += (block[shift:] == block[:-shift]).view(np.uint8)
        found[:, left : left + width] = rank.reshape(count, row)
    return found


def runners_up(patterns: Codes, weights: Weights) -> Weights:
    """For each guess, the weight of its runners-up."""
    count, guesses = patterns.shape
    equal = weights[0] == 1
    if count > _MARKING and patterns.dtype == np.uint8 and guesses > 256:
        return int(weights.sum()) - _firsts_by_marking(patterns, weights)
    if _IN_A_BROWSER and patterns.dtype == np.uint8 and guesses > _BY_PLANES and count > 4:
        behind = behind_by_planes(patterns)
    else:
        behind = (ranks(patterns) > 0).view(np.uint8)
    if equal:
        return np.array(np.add.reduce(behind, axis=0, dtype=np.min_scalar_type(count)), np.int64)
    return weigh(behind, weights)


def _firsts_by_marking(patterns: Codes, weights: Weights) -> Weights:
    """Each candidate writes its weight in its pattern's cell. The first writes last, and stays."""
    kind = np.min_scalar_type(weights[0])
    marks = weights.astype(kind)[::-1, None]
    firsts = np.empty(patterns.shape[1], np.int64)
    width = max(64, 2**15 // len(patterns))
    starts = np.arange(width) * 256
    for left in range(0, len(firsts), width):
        block = patterns[::-1, left : left + width]
        cells = np.zeros((block.shape[1], 256), kind)
        places = block + starts[: len(cells)]
        if weights[0] == 1:
            cells.ravel()[places.ravel()] = 1
            firsts[left : left + width] = np.add.reduce(cells, axis=1, dtype=np.uint8)
        else:
            cells.ravel()[places.ravel()] = np.repeat(marks, len(cells))
            firsts[left : left + width] = cells.sum(axis=1)
    return firsts


class PatternBits:
    """Counts groups several times faster than `runners_up`, for ten times the patterns' memory.

    A candidate's row has a bit for each pattern that each guess can get, and its own are set. The
    union of some rows then holds as many bits for a guess as it makes groups of those candidates.
    """

    def __init__(self, patterns: Codes, occurs: Mask) -> None:
        guesses = np.arange(patterns.shape[1])
        bits = np.cumsum(occurs, dtype=np.uint32).reshape(occurs.shape) - 1  # (guess, pattern)
        # Each guess's bits end in one cell of a row, and the later guesses have the rest of it.
        self._ends, places = np.divmod(bits[:, -1].astype(np.intp), 64)
        self._later = ~np.uint64(1) << places.astype(np.uint64)
        self._rows = np.zeros((len(patterns), self._ends[-1] + 1), np.uint64)
        for out, row in zip(self._rows, patterns, strict=True):
            own = np.zeros(64 * len(out), bool)
            own[bits[guesses, row]] = True
            out[:] = np.packbits(own, bitorder="little").view("<u8")

    @classmethod
    def within(cls, most_bytes: int, patterns: Codes) -> "PatternBits | None":
        """The bits of these patterns, unless they would take more memory than that."""
        guesses = np.arange(patterns.shape[1])
        occurs = np.zeros((len(guesses), 256), bool)
        for row in patterns:
            occurs[guesses, row] = True
        fits = len(patterns) * np.count_nonzero(occurs) // 8 <= most_bytes
        return cls(patterns, occurs) if fits else None

    def group_counts(self, candidates: Sequence[int]) -> Weights:
        """For each guess, the number of groups that it makes of these candidates."""
        union = np.zeros(self._rows.shape[1], np.uint64)
        for candidate in candidates:
            union |= self._rows[candidate]
        running = np.cumsum(np.bitwise_count(union), dtype=np.int64).take(self._ends)
        running -= np.bitwise_count(union.take(self._ends) & self._later)
        counts: Weights = np.diff(running, prepend=0)
        return counts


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


# What one more word adds to the cost of a group of this size, roughly.
_DELAY = np.interp(
    np.arange(2**15),
    [0, 1, 2, 4, 10, 30, 100, 300, 1000, 4000, 2**15],
    [0, 110, 124, 131, 141, 158, 185, 220, 270, 330, 430],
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
    height = max(1, _BLOCK_CELLS // 4 // count)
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
