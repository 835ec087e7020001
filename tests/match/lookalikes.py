"""Small matches whose boards hold words that differ in one letter."""

import random
from collections import defaultdict
from itertools import compress
from math import prod

from hintsmith.game.match import read_match
from tests import plain

MOST_DEALS, MOST_WORDS = 290, 20  # as docs/matches.md states them


def lookalike_matches(game, seed):
    """An endless run of them, each at the first row that brings it within the stated size."""
    listed, draws = list(compress(game.lexicon.words, game.likely)), random.Random(seed)
    by_shape = defaultdict(list)
    for word in listed:
        for place in range(len(word)):
            by_shape[word[:place], word[place + 1 :]].append(word)
    families = [family for family in by_shape.values() if len(family) >= 4]
    while True:
        chosen = draws.choices(families, k=draws.choice([2, 2, 3, 4]))
        answers = [draws.choice(family) for family in chosen]
        match = read_match(game, [], len(answers))
        while len(set(answers)) == len(answers) and len(match.open) > 1 and match.spare >= 0:
            sizes = [len(position.candidates) for position in match.open.values()]
            if 4 < prod(sizes) <= MOST_DEALS and max(sizes) <= MOST_WORDS:
                yield match
                break
            match = match.play(draws.choice(draws.choice([listed, *chosen])), answers)


def plain_problem(match):
    """The arguments of `best_play`. Of guesses that split every board alike, one stands for all."""
    words = match.lexicon.words
    boards = [[words[word] for word in p.candidates] for p in match.open.values()]
    odds = {
        words[word]: int(weight)
        for position in match.open.values()
        for word, weight in zip(position.candidates, position.weights, strict=True)
    }
    ways = {}
    for guess in words:
        patterns = [[plain.colour(guess, answer) for answer in board] for board in boards]
        ways.setdefault(tuple(board.index(each) for board in patterns for each in board), guess)
    return boards, {*odds, *ways.values()}, match.turns_left, odds
