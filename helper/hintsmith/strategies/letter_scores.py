"""The words behind First, Second and Third: the top scorers by letter rank."""

from collections.abc import Iterable

import numpy as np

from hintsmith.game.arrays import Mask, Weights, Words
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.strategies.choosing import letter_mask


def top(words: Words, scores: Weights) -> int:
    """The word with the top score; of equals, the alphabetically last."""
    return int(words[len(words) - 1 - scores[::-1].argmax()])


def first_word(game: Game, legal: Mask) -> int:
    """The listed word with the top score."""
    words = _pool(game, legal)
    return top(words, game.letter_scores[words])


def second_word(game: Game, legal: Mask, tried: Iterable[str]) -> int | None:
    """The top listed word of untried letters; else the one whose untried letters score most."""
    lexicon = game.lexicon
    untried = ~letter_mask(lexicon, tried)
    words = _pool(game, legal)
    letters = lexicon.distinct.take(words, axis=1)  # (place, word)
    wholly_new = words[untried.take(letters).all(axis=0)]
    if len(wholly_new):
        return top(wholly_new, game.letter_scores[wholly_new])
    scores = (game.letter_ranks * untried).take(letters).sum(axis=0)
    return top(words, scores) if scores.any() else None


def third_word(position: Position) -> int:
    """The top candidate: a listed one, else a likely one, else a rare one."""
    game, words = position.game, position.candidates
    for tier in (game.listed, game.likely):
        if tier[words].any():
            words = words[tier[words]]
            break
    return top(words, game.letter_scores[words])


def _pool(game: Game, legal: Mask) -> Words:
    """The legal listed words; every legal word if none is listed."""
    listed = np.flatnonzero(legal & game.listed)
    return listed if len(listed) else np.flatnonzero(legal)
