"""Letter statistics of a set of words."""

from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from hintsmith.game.arrays import Weights, Words
from hintsmith.game.lexicon import BLANK, Lexicon
from hintsmith.strategies.choosing import holding, placed, summed

COMMON_LETTERS = 20
_BLOCK_BYTES = 2**22


@dataclass(frozen=True)
class Letter:
    letter: str
    count: int
    percent: float  # of all tiles
    running_percent: float  # of this letter and the commoner ones
    by_place: list[int]
    words: int  # that hold it
    distance: float  # of `words` from half of all
    distance_by_place: list[float]


@dataclass(frozen=True)
class Pair:
    first: str
    second: str
    count: int


@dataclass(frozen=True)
class Touch:
    word: str
    words: int  # that share a letter with it


@dataclass(frozen=True)
class LetterStatistics:
    words: int
    letters: list[Letter]  # commonest first
    entropy_by_place: list[float]  # in bits
    pairs: list[Pair]  # ordered, at any distance; commonest first
    adjacent_pairs: list[Pair]
    in_one_word: list[str]
    in_no_word: list[str]
    all_different: int  # words without a repeated letter
    all_different_and_common: int  # of those, the ones made of the twenty commonest letters
    touching: list[Touch]  # the accepted words that touch the most


class Tally:
    """Letter counts over some of a lexicon's words."""

    def __init__(self, lexicon: Lexicon, words: Words) -> None:
        self.lexicon = lexicon
        self.words = words
        self.by_place = placed(lexicon, words)  # (place, letter code)
        self.counts: Weights = self.by_place.sum(axis=0)  # by letter code
        self.tiles = int(self.counts.sum())
        # Letter codes, commonest first and then alphabetically.
        self.ranked: Words = BLANK + 1 + np.argsort(-self.counts[BLANK + 1 :], kind="stable")

    def spelt_from(self, letters: Words, pool: Words) -> Words:
        """The pool's words that have only these letters, none of them twice."""
        wanted = np.zeros(len(self.counts), np.int64)
        wanted[letters] = 1
        words: Words = pool[summed(wanted, self.lexicon.distinct, pool) == self.lexicon.length]
        return words


def letter_statistics(tally: Tally, top: int) -> LetterStatistics:
    """Everything about the tallied words; `top` is how many touching words to name."""
    lexicon, words, places = tally.lexicon, tally.words, range(tally.lexicon.length)
    letters = _letters(tally)
    return LetterStatistics(
        words=len(words),
        letters=letters,
        entropy_by_place=[entropy_of(counts) for counts in tally.by_place],
        pairs=_pairs(tally, list(combinations(places, 2))),
        adjacent_pairs=_pairs(tally, list(pairwise(places))),
        in_one_word=sorted(each.letter for each in letters if each.words == 1),
        in_no_word=sorted(each.letter for each in letters if each.words == 0),
        all_different=len(tally.spelt_from(tally.ranked, words)),
        all_different_and_common=len(tally.spelt_from(tally.ranked[:COMMON_LETTERS], words)),
        touching=_touching(lexicon, words, top),
    )


def entropy_of(counts: Weights) -> float:
    """The entropy in bits of a choice made in proportion to the counts."""
    shares = counts[counts > 0] / max(counts.sum(), 1)
    return round(abs(float(shares @ np.log2(shares))), 6)


def _letters(tally: Tally) -> list[Letter]:
    held, half = holding(tally.lexicon, tally.words), len(tally.words) / 2
    running = np.cumsum(tally.counts[tally.ranked]).tolist()
    return [
        Letter(
            letter=tally.lexicon.alphabet[code],
            count=int(tally.counts[code]),
            percent=round(100 * int(tally.counts[code]) / tally.tiles, 6),
            running_percent=round(100 * so_far / tally.tiles, 6),
            by_place=tally.by_place[:, code].tolist(),
            words=int(held[code]),
            distance=abs(int(held[code]) - half),
            distance_by_place=abs(tally.by_place[:, code] - half).tolist(),
        )
        for code, so_far in zip(tally.ranked.tolist(), running, strict=True)
    ]


def _pairs(tally: Tally, places: list[tuple[int, int]]) -> list[Pair]:
    """How often each letter stands at the first of these places with another at the second."""
    alphabet = tally.lexicon.alphabet
    columns = tally.lexicon.columns[:, tally.words].astype(np.int64)
    keys = [(columns[a] * len(alphabet) + columns[b])[columns[b] != BLANK] for a, b in places]
    pairs, counts = np.unique(np.concatenate(keys), return_counts=True)
    order = np.argsort(-counts, kind="stable")
    return [
        Pair(alphabet[pair // len(alphabet)], alphabet[pair % len(alphabet)], count)
        for pair, count in zip(pairs[order].tolist(), counts[order].tolist(), strict=True)
    ]


def _touching(lexicon: Lexicon, words: Words, top: int) -> list[Touch]:
    # (letter code, block of 64 words): a bit for each word that holds the letter.
    holders = np.zeros((len(lexicon.alphabet), len(words) // 64 + 1), np.uint64)
    block, bit = np.divmod(np.arange(len(words), dtype=np.uint64), np.uint64(64))
    for column in lexicon.columns[:, words]:
        np.bitwise_or.at(holders, (column, block), np.uint64(1) << bit)
    holders[BLANK] = 0
    height = max(1, _BLOCK_BYTES // (holders[0].nbytes * lexicon.length))
    touches = np.zeros(len(lexicon), np.int64)
    for first in range(0, len(lexicon), height):
        touched = np.bitwise_or.reduce(holders[lexicon.columns[:, first : first + height]])
        touches[first : first + height] = np.bitwise_count(touched).sum(axis=1)
    best = np.argsort(-touches, kind="stable")[:top].tolist()
    return [Touch(lexicon.words[word], int(touches[word])) for word in best]
