"""The search again, with no bounds at all: every guess is tried at every turn."""

import random
from fractions import Fraction
from functools import cache

from hintsmith.library.options import open_position
from tests.plain import colour, fits, legal_in_hard_mode


def costs(words, weights, rows, turns, hard, price):
    """Each legal guess's expected guesses, with a loss at its price, under the best play after."""

    def legal(rows):
        return tuple(word for word in words if not hard or legal_in_hard_mode(word, rows))

    def total(guess, group, guesses, turns):
        parts = {}
        for answer in set(group) - {guess}:
            parts.setdefault(colour(guess, answer), []).append(answer)
        cost = sum(weights[answer] for answer in group)
        for pattern, part in parts.items():
            still = tuple(word for word in guesses if word in legal_after(guess, pattern))
            cost += least(frozenset(part), still, turns - 1)
        return cost

    @cache
    def legal_after(guess, pattern):
        return frozenset(legal([(guess, pattern)]))

    @cache
    def least(group, guesses, turns):
        if not turns:
            return price * sum(weights[answer] for answer in group)
        return min(total(guess, group, guesses, turns) for guess in guesses)

    group = [word for word in weights if fits(word, rows)]
    whole, guesses = sum(weights[answer] for answer in group), legal(rows)
    return {guess: Fraction(total(guess, group, guesses, turns), whole) for guess in guesses}


def small_position(seed, hard, weighted):
    """A game of lookalike words with few turns, so that losses and test words both matter."""
    rng = random.Random(seed)
    alphabet, length = rng.choice([("abcd", 3), ("abcdefgh", 3), ("abcdefghijkl", 4)])
    stem = "".join(rng.choices(alphabet, k=length - 1))
    family = {letter + stem for letter in rng.sample(alphabet, rng.randint(2, len(alphabet)))}
    others = {"".join(rng.choices(alphabet, k=length)) for _ in range(24)}
    answers = sorted(family | set(rng.sample(sorted(others), rng.randint(2, 10))))
    if weighted:
        answers = {word: rng.choice([1, 2, 5, 40]) for word in answers}
    words = sorted(family | others)
    return open_position(
        words=words, answers=answers, lang="und", hard=hard, turns=rng.randint(1, 4)
    )


def costs_of(position, price):
    words, board = list(position.lexicon.words), position.board
    pairs = zip(position.candidates.tolist(), position.weights.tolist(), strict=True)
    weights = {words[word]: weight for word, weight in pairs}
    return costs(words, weights, list(board.rows), board.turns_left, board.hard, price)
