"""What the published strategies have in common: the endgame, the ties and the letter counts."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Mask, Weights, Words
from hintsmith.game.lexicon import BLANK, Lexicon
from hintsmith.game.position import Position
from hintsmith.strategies.strategy import Choice, Draw, Rule

Scores = NDArray[np.number[Any]]  # one for each word of some pool; higher is better


def with_endgame(rule: Rule) -> Rule:
    """The rule, but playing a lone candidate at once."""
    return partial(_endgame_or, rule)


def _endgame_or(rule: Rule, position: Position) -> Choice | Draw:
    return sure_thing(position) or rule(position)


def sure_thing(position: Position) -> Choice | None:
    """The lone candidate; under uneven odds, one that is likelier than all the rest together."""
    words, candidates = position.lexicon.words, position.candidates
    if len(candidates) == 1:
        return Choice(words[candidates[0]], "The only word that fits every clue.")
    heaviest = position.weights.argmax()
    if 2 * position.weights[heaviest] > position.weights.sum():
        return Choice(words[candidates[heaviest]], "Likelier than all the other words together.")
    return None


def likeliest(position: Position) -> Words:
    """The candidates with the best odds."""
    words: Words = position.candidates[position.weights == position.weights.max()]
    return words


def guess_pool(position: Position) -> Words:
    """Every legal word; on the last turn, only those with the best chance to win."""
    return likeliest(position) if position.board.turns_left == 1 else np.flatnonzero(position.legal)


def top_scorers(pool: Words, scores: Scores) -> Words:
    words: Words = pool[scores == scores.max()]
    return words


def break_tie(position: Position, tied: Words) -> int:
    """A candidate before any other word, the likeliest first; then the alphabetically first."""
    at = np.searchsorted(position.candidates, tied).clip(max=len(position.candidates) - 1)
    return int(tied[np.argmax(position.weights[at] * (position.candidates[at] == tied))])


def top_word(position: Position, pool: Words, scores: Scores) -> int:
    return break_tie(position, top_scorers(pool, scores))


def top_splitter(position: Position, pool: Words, score: Callable[[Words], Scores]) -> int:
    """The top word of the pool, or the top candidate if that word would tell nothing."""
    word = top_word(position, pool, score(pool))
    patterns = position.lexicon.patterns_of(word, position.candidates)
    if patterns.min() != patterns.max():
        return word
    return top_word(position, position.candidates, score(position.candidates))


def lot(*key: object) -> int:
    """A large number that depends on the key alone, on any machine."""
    import hashlib  # loads OpenSSL, which a plain hint has no use for

    return int.from_bytes(hashlib.blake2b(repr(key).encode(), digest_size=8).digest())


def holding(lexicon: Lexicon, words: Words, weights: Weights | None = None) -> Weights:
    """By letter code: how many of the words hold it, or their weight."""
    spread = None if weights is None else np.tile(weights, lexicon.length)
    letters = lexicon.distinct.take(words, axis=1).ravel()
    held = np.bincount(letters, spread, len(lexicon.alphabet)).astype(np.int64)
    held[BLANK] = 0
    return held


def placed(lexicon: Lexicon, words: Words, weights: Weights | None = None) -> Weights:
    """Shaped (place, letter code): how many of the words have it there, or their weight."""
    columns = lexicon.columns.take(words, axis=1)
    counts = np.array([np.bincount(c, weights, len(lexicon.alphabet)) for c in columns], np.int64)
    counts[:, BLANK] = 0
    return counts


def letter_mask(lexicon: Lexicon, letters: Iterable[str]) -> Mask:
    """By letter code: whether it is one of these."""
    mask = np.zeros(len(lexicon.alphabet), bool)
    mask[[lexicon.letter_codes[each] for each in letters if each in lexicon.letter_codes]] = True
    return mask


def untried(position: Position) -> Mask:
    """By letter code: whether no row has played it."""
    return ~letter_mask(position.lexicon, position.board.tried | {""})


def summed(worth: Weights, letters: NDArray[np.integer], pool: Words) -> Weights:
    """Each pool word's sum of `worth`, which is by letter code or by (place, letter code)."""
    if len(pool) < letters.shape[1]:  # otherwise the pool, which is ascending, is every word
        letters = letters.take(pool, axis=1)
    total = np.zeros(len(pool), np.int64)
    for place, column in enumerate(letters):
        total += (worth[place] if worth.ndim == 2 else worth).take(column)
    return total
