"""The slow, obvious best play of a match."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from tests import plain


def best_play(boards, guesses, turns, weights=None):
    """The chance of winning and the expected guesses, of the play that loses least and then is
    shortest. A lost match counts all its turns. Also each guess's own pair."""
    colour = cache(plain.colour)

    def outcome(guess, deals, turns):
        groups = {}
        for answers, weight in deals:
            seen = tuple(colour(guess, answer) for answer in answers)
            left = tuple(answer for answer in answers if answer != guess)
            groups.setdefault(seen, []).append((left, weight))
        ends = [solve(tuple(group), turns - 1) for group in groups.values()]
        return sum(lost for lost, _ in ends), sum(w for _, w in deals) + sum(n for _, n in ends)

    @cache
    def solve(deals, turns):
        if not deals[0][0]:
            return 0, 0
        if not turns:
            return sum(weight for _, weight in deals), 0
        return min(outcome(guess, deals, turns) for guess in guesses)

    deals = tuple(
        (answers, prod((weights or {}).get(answer, 1) for answer in answers))
        for answers in product(*boards)
        if len(set(answers)) == len(answers)
    )
    total = sum(weight for _, weight in deals)

    def figures(lost, played):
        return 1 - Fraction(lost, total), Fraction(played, total)

    each = {guess: figures(*outcome(guess, deals, turns)) for guess in guesses}
    return figures(*solve(deals, turns)), each
