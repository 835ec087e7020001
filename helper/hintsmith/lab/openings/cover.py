"""Openings that spend each tile on a different common letter."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import factorial

import numpy as np
from numpy.typing import NDArray

from hintsmith.errors import InputError
from hintsmith.game.arrays import Weights, Words
from hintsmith.lab.letter_statistics import Tally
from hintsmith.strategies.choosing import summed

SCORES = ("r", "rp", "sp")
MAX_COVER_LETTERS = 62  # one bit each
MAX_PARTIAL_COVERS = 4_000_000
_BLOCK_CELLS = 2**22

Bits = NDArray[np.int64]  # sets of letters


@dataclass(frozen=True)
class Cover:
    turns: list[list[str]]  # for each turn, the anagrams that score the same
    score: float


@dataclass(frozen=True)
class CoverSearch:
    letters: list[str]  # to be covered
    sets: int
    orders: int
    best: dict[str, list[Cover]]  # by score


def greedy_opening(tally: Tally, pool: Words, given: Sequence[int], size: int) -> list[int]:
    """The opening that takes, again and again, the word with the commonest letters, all new."""
    lexicon, opening = tally.lexicon, list(given)
    while len(opening) < size:
        pool = tally.spelt_from(np.setdiff1d(tally.ranked, lexicon.columns[:, opening]), pool)
        rates = summed(tally.counts, lexicon.distinct, pool)
        if not rates.any():
            break
        opening.append(int(pool[rates.argmax()]))
    return opening


def opening_scores(tally: Tally, opening: Words) -> dict[str, float]:
    """r, rp and sp of words in this order."""
    return {
        score: _shown(
            tally,
            score,
            len(opening),
            _values(tally, opening, score) @ _by_turn(score, len(opening)),
        )
        for score in SCORES
    }


def _values(tally: Tally, words: Words, score: str) -> Weights:
    """Each word's s, or s·p, in counts rather than per cent, so that ties are exact."""
    s = summed(tally.counts, tally.lexicon.distinct, words)
    return s if score == "r" else s * summed(tally.by_place, tally.lexicon.columns, words)


def _by_turn(score: str, size: int) -> Weights:
    """Each turn's weight c, before it is scaled to a sum of 1: 4, 3, 2, 1 for four words."""
    return np.ones(size, np.int64) if score == "sp" else np.arange(size, 0, -1)


def _shown(tally: Tally, score: str, size: int, total: Weights) -> float:
    percent = 100 * int(total) / tally.tiles
    percent *= 1 if score == "r" else 100 / len(tally.words)
    return round(percent if score == "sp" else percent / (size * (size + 1) // 2), 6)


def cover_search(tally: Tally, pool: Words, size: int, top: int) -> CoverSearch:
    """Every set of `size` words that spells the commonest letters, and the best by each score."""
    lexicon = tally.lexicon
    letters = tally.ranked[: size * lexicon.length]
    if size * lexicon.length > (most := min(len(tally.ranked), MAX_COVER_LETTERS)):
        raise InputError(
            "bad_request",
            f"{size} words have {size * lexicon.length} tiles, but at most {most} letters "
            "can be covered. Give a smaller --size.",
        )
    words = tally.spelt_from(letters, pool)
    bit = np.zeros(len(tally.counts), np.int64)
    bit[letters] = 1 << np.arange(len(letters))[::-1]  # the rarest letter is the lowest bit
    # Anagrams are searched as one.
    spellings, spelling_of, anagrams = np.unique(
        summed(bit, lexicon.columns, words), return_inverse=True, return_counts=True
    )
    covers = _exact_covers(spellings, size)
    sets = int(anagrams[covers].prod(axis=1).sum())
    best = {score: _best(tally, words, spelling_of, covers, score, top) for score in SCORES}
    names = [lexicon.alphabet[letter] for letter in letters]
    return CoverSearch(names, sets, sets * factorial(size), best)


def _exact_covers(spellings: Bits, size: int) -> Words:
    """Shaped (cover, word): indices of disjoint spellings.

    Each step adds a word with the rarest letter that is still missing, so a set is found once.
    """
    chosen, covered = np.zeros((1, 0), np.intp), np.zeros(1, np.int64)
    rarest = spellings & -spellings
    for _ in range(size):
        missing = ~covered & (covered + 1)
        pairs, found = [np.zeros((2, 0), np.intp)], 0
        for letter in np.unique(missing):
            partial, options = np.flatnonzero(missing == letter), np.flatnonzero(rarest == letter)
            height = max(1, _BLOCK_CELLS // max(len(options), 1))
            for block in np.split(partial, range(height, len(partial), height)):
                row, column = np.nonzero(covered[block, None] & spellings[options] == 0)
                pairs.append(np.array([block[row], options[column]]))
                if (found := found + len(row)) > MAX_PARTIAL_COVERS:
                    raise InputError(
                        "too_large",
                        f"The search is past the limit of {MAX_PARTIAL_COVERS:,} partial covers. "
                        "Give a smaller --size, or fewer words with --listed.",
                    )
        before, added = np.concatenate(pairs, axis=1)
        chosen = np.column_stack([chosen[before], added])
        covered = covered[before] | spellings[added]
    return chosen


def _best(
    tally: Tally, words: Words, spelling_of: Words, covers: Words, score: str, top: int
) -> list[Cover]:
    """The top covers, each in its best anagrams and its best order: the highest value first."""
    size, values = covers.shape[1], _values(tally, words, score)
    value = np.zeros(len(words), np.int64)  # by spelling
    np.maximum.at(value, spelling_of, values)
    anagrams = defaultdict(list)
    for at in np.flatnonzero(values == value[spelling_of]).tolist():
        anagrams[spelling_of[at]].append(tally.lexicon.words[words[at]])
    totals = np.sort(value[covers], axis=1) @ _by_turn(score, size)[::-1]
    return [
        Cover(
            [anagrams[spelling] for spelling in sorted(covers[at], key=lambda each: -value[each])],
            _shown(tally, score, size, totals[at]),
        )
        for at in np.argsort(-totals, kind="stable")[:top]
    ]
