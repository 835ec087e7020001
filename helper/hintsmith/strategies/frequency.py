"""Strategies that play the letters which most candidates hold."""

from functools import partial

import numpy as np

from hintsmith.game.arrays import Weights
from hintsmith.game.position import Position
from hintsmith.strategies.choosing import (
    break_tie,
    guess_pool,
    holding,
    likeliest,
    placed,
    summed,
    top_scorers,
    top_word,
    untried,
    with_endgame,
)
from hintsmith.strategies.strategy import Choice, Draw, Rule, Tuning

NEW_GREEN, NEW_YELLOW, NEW_GREY = 4, 2, 1


def frequency(tuning: Tuning) -> Rule:
    return with_endgame(partial(_frequency, tuning.pool == "candidates", tuning.ties == "random"))


def free_letters(tuning: Tuning) -> Rule:
    return with_endgame(_free_letters)


def colours(tuning: Tuning) -> Rule:
    return with_endgame(_colours)


def _letter_worth(position: Position) -> Weights:
    """By letter code: the candidates that hold it, if it is untried."""
    return holding(position.lexicon, position.candidates, position.weights) * untried(position)


def _frequency(among_candidates: bool, random_ties: bool, position: Position) -> Choice | Draw:
    narrow = among_candidates and position.board.turns_left > 1
    pool = position.candidates if narrow else guess_pool(position)
    scores = summed(_letter_worth(position), position.lexicon.distinct, pool)
    reason = "Its untried letters are in the most candidates."
    if position.board.turns_left == 1 and random_ties:
        return Draw(pool, "The last turn, so a word that could win.")
    if not scores.any():
        reason = "Every letter of the candidates has been tried."
    tied = top_scorers(pool, scores)
    if random_ties:
        return Draw(tied, reason)
    return Choice(position.lexicon.words[break_tie(position, tied)], reason)


def _free_letters(position: Position) -> Choice:
    """Not a word: the best untried letters, each in the free place where it is commonest."""
    lexicon, worth = position.lexicon, _letter_worth(position)
    if position.board.turns_left == 1 or not worth.any():
        return Choice(lexicon.words[likeliest(position)[0]], "A word that could win.")
    counts = placed(lexicon, position.candidates, position.weights)
    ranked = 1 + np.argsort(-np.where(untried(position), worth, -1)[1:], kind="stable")
    tiles, free = [""] * lexicon.length, list(range(lexicon.length))
    for letter in np.resize(ranked, lexicon.length):
        place = free.pop(int(counts[free, letter].argmax()))
        tiles[place] = lexicon.alphabet[letter]
    return Choice("".join(tiles), "The untried letters that the most candidates hold.")


def _colours(position: Position) -> Choice:
    """The word with the most points for new colours, summed over the candidates."""
    lexicon, candidates, weights = position.lexicon, position.candidates, position.weights
    pool, new = guess_pool(position), untried(position)
    greens, held = placed(lexicon, candidates, weights), holding(lexicon, candidates, weights)
    new_greens = greens.copy()
    new_greens[[place for _, place in position.clues.greens]] = 0
    others = new * (NEW_YELLOW * (held - greens) + NEW_GREY * (weights.sum() - held))
    scores = summed(NEW_GREEN * new_greens, lexicon.columns, pool)
    scores += summed(others, lexicon.distinct, pool)
    word = top_word(position, pool, scores)
    return Choice(lexicon.words[word], "Earns the most new greens, yellows and greys on average.")
