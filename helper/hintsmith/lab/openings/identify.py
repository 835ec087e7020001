"""Openings after which a person can see the answer.

The published score gives an answer 1.5 a green place and 1 a letter that is yellow and nowhere
green, but 2.9 for two greens alone; below 3 it is *hard to identify*. That is exactly when it
shows fewer than three *clues*: green places and such yellow letters.
"""

import random
from collections.abc import Sequence

import numpy as np

from hintsmith.errors import InputError
from hintsmith.game.arrays import Codes, Mask, Words
from hintsmith.game.lexicon import BLANK, Lexicon
from hintsmith.lab.letter_statistics import Tally
from hintsmith.lab.openings.cover import greedy_opening
from hintsmith.lab.player import Progress, unwatched
from hintsmith.strategies.choosing import holding, summed
from hintsmith.strategies.coverage import tile_worth

ENOUGH_CLUES = 3
MAX_GREEDY_WORK = 2**32  # first words x steps x (pool + answers)
MAX_SIGHT_CELLS = 2**26
LOCAL_STEPS = 100_000
LOCAL_WORK = 2**32  # pairs of a word and an answer; a cap on work, unlike time, repeats exactly
_TABLE_CELLS = 2**25
_FADE_STEPS = 100
_REPORT_STEPS = 50


class Sights:
    """What words show of each answer, as bits that combine by OR.

    Three fields of one bit a place: the green places; the letters found; the letters that are
    green somewhere. A letter's bit is that of its first place in the answer.
    """

    def __init__(self, lexicon: Lexicon, answers: Words) -> None:
        self.lexicon, self.answers, self._length = lexicon, answers, lexicon.length
        length, letters, each = lexicon.length, len(lexicon.alphabet), np.arange(len(answers))
        if length * letters * len(answers) > MAX_SIGHT_CELLS:
            raise InputError(
                "too_large",
                f"Tiles x letters x answers is past the limit of {MAX_SIGHT_CELLS:,} for openings.",
            )
        self._columns = columns = lexicon.columns[:, answers]
        first = np.array([(columns == column).argmax(axis=0) for column in columns])
        # (place, letter code, answer): what that letter shows when played at that place.
        self._tiles = np.zeros((length, letters, len(answers)), np.min_scalar_type(8**length - 1))
        for place, column in enumerate(columns):
            self._tiles[:, column, each] |= (1 << length + first[place]).astype(self._tiles.dtype)
            green = 1 << place | 1 << 2 * length + first[place]
            self._tiles[place, column, each] |= green.astype(self._tiles.dtype)
        self._green_letters = (2**length - 1) << 2 * length

    def of(self, opening: Sequence[int]) -> Codes:
        """By answer: what the whole opening shows."""
        tiles = self._tiles[np.arange(self._length)[:, None], self.lexicon.columns[:, opening]]
        shown: Codes = np.bitwise_or.reduce(tiles, axis=(0, 1))
        return shown

    def hard(self, shown: Codes) -> Mask:
        # Clues are greens + found - green letters; flipping the last field makes that one count.
        hard: Mask = np.bitwise_count(shown ^ self._green_letters) < ENOUGH_CLUES + self._length
        return hard

    def hard_after(self, opening: Sequence[int]) -> int:
        return int(self.hard(self.of(opening)).sum())

    def two_greens_alone(self, shown: Codes) -> Mask:
        """The hard answers that score 2.9, which the published counts leave out."""
        mask: Mask = self.hard(shown) & (np.bitwise_count(shown & 2**self._length - 1) == 2)
        return mask

    def letters_in(self, which: Mask, shown: Codes) -> tuple[Mask, Mask]:
        """By letter code: whether one of these answers holds it; whether one shows it yellow."""
        columns, shown = self._columns[:, which], shown[which].astype(np.int64)
        yellow_bits = shown >> self._length & ~(shown >> 2 * self._length)
        held, yellow = np.zeros((2, len(self.lexicon.alphabet)), bool)
        held[columns] = True
        yellow[columns[yellow_bits >> np.arange(self._length)[:, None] & 1 == 1]] = True
        return held, yellow

    def table(self, words: Words) -> Codes:
        """Shaped (answer, word): what each word shows alone."""
        table: Codes = np.zeros_like(self._tiles, shape=(len(self.answers), len(words)))
        for tiles, letters in zip(self._tiles, self.lexicon.columns[:, words], strict=True):
            table |= tiles.T.take(letters, axis=1)
        return table


def continue_greedily(sights: Sights, pool: Words, given: Sequence[int], size: int) -> list[int]:
    """The published search: add the word whose tiles score most. Ties go by the pool's order."""
    lexicon, opening = sights.lexicon, list(given)
    letters, every = lexicon.columns[:, pool], np.arange(len(pool))
    while len(opening) < size:
        shown = sights.of(opening)
        # For so few words, isin spends longer preparing than comparing.
        hard, unplayed = sights.hard(shown), np.not_equal.outer(opening, pool).all(axis=0)
        if not (hard.any() and unplayed.any()):
            break
        played = np.zeros(len(lexicon.alphabet), bool)
        played[lexicon.columns[:, opening]] = True
        played[BLANK] = False
        scores = summed(tile_worth(played, *sights.letters_in(hard, shown)), letters, every)
        opening.append(int(pool[unplayed][scores[unplayed].argmax()]))
    return opening


def best_greedy(
    sights: Sights, pool: Words, size: int, progress: Progress = unwatched
) -> list[int]:
    """The published search from every first word: the opening that leaves the fewest hard."""
    if len(pool) * size * (len(pool) + len(sights.answers)) > MAX_GREEDY_WORK:
        raise InputError(
            "too_large",
            f"{len(pool):,} first words are too many to try. Give the first word, or use --listed.",
        )
    openings = []
    for word in pool.tolist():
        openings.append(continue_greedily(sights, pool, [word], size))
        progress(1)
    return min(openings, key=lambda words: (sights.hard_after(words), len(words)))


def local_search(
    sights: Sights,
    pool: Words,
    given: Sequence[int],
    size: int,
    seed: int = 0,
    steps: int = LOCAL_STEPS,
    progress: Progress = unwatched,
) -> list[int]:
    """From the better of the two greedy openings, swap each word in turn for a better.

    An answer gains weight for each step that it stays hard, which pushes the search out of a
    local optimum; old weight fades. The given words stay.
    """
    commonest = greedy_opening(Tally(sights.lexicon, sights.answers), np.sort(pool), given, size)
    starts = (continue_greedily(sights, pool, words, size) for words in (given, commonest))
    best = min(starts, key=sights.hard_after)
    fewest, free = sights.hard_after(best), len(best) - len(given)
    words = np.union1d(_shortlist(sights, pool), np.array(best, np.intp))
    table, columns = sights.table(words), np.searchsorted(words, best).tolist()
    weights, work = np.ones(len(sights.answers), np.int32), 0
    draw = random.Random(seed).random  # the one method whose stream Python keeps stable
    for step in range(steps if free else 0):
        if not fewest or work > LOCAL_WORK:
            break
        slot = len(given) + step % free
        shown = np.bitwise_or.reduce(table[:, columns[:slot] + columns[slot + 1 :]], axis=1)
        open_answers = sights.hard(shown).nonzero()[0]
        tried = table.take(open_answers, axis=0)  # (answer, word)
        tried |= shown.take(open_answers)[:, None]  # in place, to spare a copy at every step
        hard = sights.hard(tried)
        left = np.einsum("a,aw->w", weights[open_answers], hard)
        tied = (left == left.min()).nonzero()[0]
        columns[slot] = tied[int(draw() * len(tied))]
        still_hard = open_answers[hard[:, columns[slot]]]
        weights[still_hard] += 1
        if step % _FADE_STEPS == 0:
            weights = (weights + 1) // 2
        if len(still_hard) < fewest:
            best, fewest = words[columns].tolist(), len(still_hard)
        work += hard.size
        if (step + 1) % _REPORT_STEPS == 0:
            progress(_REPORT_STEPS)
    return list(dict.fromkeys(best))


def _shortlist(sights: Sights, pool: Words) -> Words:
    """As many words as the table has room for, those with the commonest letters."""
    lexicon = sights.lexicon
    worth = summed(holding(lexicon, sights.answers), lexicon.distinct, pool := np.sort(pool))
    return pool[np.argsort(-worth, kind="stable")[: _TABLE_CELLS // len(sights.answers)]]
