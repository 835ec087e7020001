"""Each vectorised rule against its definition."""

import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given

import hintsmith
from hintsmith.library.options import open_position
from hintsmith.strategies.groups import group_costs
from hintsmith.strategies.registry import named_strategy
from hintsmith.strategies.strategy import Tuning
from tests import plain


def candidates_of(position):
    return [position.lexicon.words[word] for word in position.candidates]


def group_sizes(guess, candidates):
    return Counter(plain.colour(guess, word) for word in candidates).values()


def entropy(guess, candidates, rows):
    return round(-sum(size * math.log2(size) for size in group_sizes(guess, candidates)), 9)


def elimination(guess, candidates, rows):
    return -sum(size * size for size in group_sizes(guess, candidates))


def frequency(guess, candidates, rows):
    untried = set(guess).difference(*(word for word, _ in rows))
    return sum(letter in word for letter in untried for word in candidates)


@pytest.mark.parametrize("score", [entropy, elimination, frequency])
@given(game=plain.small_games())
def test_the_top_word_wins_then_a_candidate_then_the_first(score, game):
    words, _, rows = game
    taken = [guess for guess, _ in rows]
    position = open_position(rows, words=words, length=len(words[0]), accepted=taken)
    fits = candidates_of(position)
    pool = words if len(fits) > 1 else fits
    expected = max(pool, key=lambda word: (score(word, fits, rows), word in fits))
    assert named_strategy(score.__name__).rule(position).word == expected


@pytest.mark.parametrize("game", ["classic", "english"])  # even odds, and uneven
@pytest.mark.parametrize("rows", [[], ["later:BYBYY"], ["later:BYBYY", "sonic:BBBBB"]])
def test_group_costs_at_every_size(game, rows):
    position = open_position(rows, game=game)
    guesses, expected = np.arange(0, len(position.lexicon), 3001), []
    for guess in guesses:
        groups = Counter()
        for word, weight in zip(candidates_of(position), position.weights, strict=True):
            groups[plain.colour(position.lexicon.words[guess], word)] += weight
        expected.append(sum((each / position.weights.sum()) ** 2 for each in groups.values()))
    assert group_costs(position, guesses, np.square) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("filters", "survivors"),
    [
        ((), "aba abc acb acd cab dbc"),
        (("green",), "aba abc acb acd"),
        (("yellow",), "abc cab dbc"),
        (("grey",), "abc acb acd cab dbc"),
        (("green", "yellow", "grey"), "abc"),
    ],
)
def test_simple_filters(filters, survivors):
    # The second A is surplus, so its grey bans only its own place.
    words = ["aba", "abc", "aca", "acb", "acd", "cab", "dbc"]
    rows = [("aca", "GYB")]
    position = open_position(rows, words=words)
    draw = named_strategy("random", Tuning(filters=filters)).rule(position)
    assert [words[word] for word in draw.words] == survivors.split()


@pytest.mark.parametrize(
    ("name", "opener"),
    [
        ("frequency", "aeros"),
        ("free-letters", "raoes"),
        ("colours", "tares"),
        ("fixed", "tubes"),
        ("halving-letters", "aeros"),
        ("halving", "tares"),
    ],
)
def test_published_openers(name, opener):
    assert named_strategy(name).rule(open_position(game="dictionary")).word == opener


def guesses(*arguments, **options):
    return [row.guess for row in hintsmith.solve(*arguments, game="classic", **options).rows]


def test_three_hints_counts_letters():
    assert guesses("conic", "three-hints")[-1] == "conic"


def test_a_fixed_opening_stops_at_a_lone_candidate():
    assert guesses("frame", "fixed")[:3] == ["tubes", "fling", "champ"]
    assert guesses("tubal", "fixed") == ["tubes", "tubal"]
    assert guesses("frame", "fixed", opener="MOIST, BULKY")[:2] == ["moist", "bulky"]
