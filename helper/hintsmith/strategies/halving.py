"""Strategies that ask questions which come nearest to halving the candidates.

With n candidates, a feature that k of them have is at distance |k - n/2|. Distances are kept
doubled here, so that they are whole numbers.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from hintsmith.game.arrays import Weights, Words
from hintsmith.game.lexicon import BLANK
from hintsmith.game.position import Position
from hintsmith.strategies.choosing import (
    guess_pool,
    holding,
    letter_mask,
    placed,
    summed,
    top_splitter,
    with_endgame,
)
from hintsmith.strategies.strategy import Choice, Rule, Tuning

REPEAT_PENALTY, ABSENT_PENALTY = 5, 2


def halving(tuning: Tuning) -> Rule:
    reason = "Its letters and their places come nearest to halving the candidates."
    return with_endgame(partial(_choose, _distance_scores, reason))


def halving_letters(tuning: Tuning) -> Rule:
    reason = "Its letters come nearest to halving the candidates."
    return with_endgame(partial(_choose, _rank_scores, reason))


def _choose(score: Callable[[Position, Words], Weights], reason: str, position: Position) -> Choice:
    pool = position.candidates if len(position.candidates) <= 2 else guess_pool(position)
    word = top_splitter(position, pool, partial(score, position))
    return Choice(position.lexicon.words[word], reason)


def _distance_scores(position: Position, pool: Words) -> Weights:
    """Less the sum of every letter-in-place distance and every "contains" distance."""
    lexicon, candidates, weights = position.lexicon, position.candidates, position.weights
    # The blank is held by no word, so a repeated copy costs n/2, as does an empty cell.
    contains = abs(2 * holding(lexicon, candidates, weights) - weights.sum())
    in_place = abs(2 * placed(lexicon, candidates, weights) - weights.sum())
    return -summed(contains, lexicon.distinct, pool) - summed(in_place, lexicon.columns, pool)


def _rank_scores(position: Position, pool: Words) -> Weights:
    """Points for letters by their rank in distance, less penalties for wasted tiles."""
    lexicon, weights = position.lexicon, position.weights
    distances = abs(2 * holding(lexicon, position.candidates, weights) - weights.sum())
    letters = len(lexicon.alphabet) - 1
    points = np.zeros(letters + 1, np.int64)
    points[BLANK + 1 + np.argsort(distances[1:], kind="stable")] = 2 * np.arange(letters)[::-1]
    greyed = {letter for letter, (copies, _) in position.clues.at_most.items() if not copies}
    absent = ABSENT_PENALTY * letter_mask(lexicon, greyed)
    repeats = (lexicon.distinct != lexicon.columns).any(axis=0)[pool]
    scores: Weights = summed(points, lexicon.distinct, pool) - REPEAT_PENALTY * repeats
    return scores - summed(absent, lexicon.columns, pool)
