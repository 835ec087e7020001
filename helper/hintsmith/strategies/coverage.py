"""The per-tile score of the published Pokémon search, and the strategy made of it."""

from functools import partial

import numpy as np

from hintsmith.game.arrays import Mask, Weights
from hintsmith.game.lexicon import BLANK
from hintsmith.game.position import Position
from hintsmith.strategies.choosing import (
    guess_pool,
    holding,
    letter_mask,
    summed,
    top_splitter,
    untried,
    with_endgame,
)
from hintsmith.strategies.strategy import Choice, Rule, Tuning


def tile_worth(played: Mask, found: Mask, yellow: Mask) -> Weights:
    """By letter code: +2 unplayed and found, +1 yellow, -2 played and not found."""
    worth: Weights = (2 * (~played & found) + yellow - 2 * (played & ~found)).astype(np.int64)
    worth[BLANK] = 0
    return worth


def coverage(tuning: Tuning) -> Rule:
    return with_endgame(_coverage)


def _coverage(position: Position) -> Choice:
    lexicon, clues = position.lexicon, position.clues
    yellow = letter_mask(lexicon, clues.at_least.keys() - {letter for letter, _ in clues.greens})
    worth = tile_worth(~untried(position), holding(lexicon, position.candidates) > 0, yellow)
    word = top_splitter(position, guess_pool(position), partial(summed, worth, lexicon.columns))
    return Choice(lexicon.words[word], "Covers the most letters that the candidates still hold.")
