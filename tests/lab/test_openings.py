import random
import string
from itertools import combinations, permutations

import numpy as np
import pytest
from hypothesis import given

from hintsmith.errors import InputError
from hintsmith.game.lexicon import Lexicon
from hintsmith.lab.letter_statistics import Tally
from hintsmith.lab.openings import cover, identify
from hintsmith.lab.openings.figures import judge_opening
from hintsmith.library.options import open_game
from tests import plain


def tally_of(words):
    return Tally(Lexicon(words, len(words[0])), np.arange(len(words)))


def published_score(opening, answer):
    tiles = [
        (place, guess[place], mark)
        for guess in opening
        for place, mark in enumerate(plain.colour(guess, answer))
    ]
    greens = {place: letter for place, letter, mark in tiles if mark == "G"}
    yellows = {letter for _, letter, mark in tiles if mark == "Y"} - set(greens.values())
    return 2.9 if len(greens) == 2 and not yellows else 1.5 * len(greens) + len(yellows)


@given(plain.small_games())
def test_an_opening_is_judged_by_the_published_score(game):
    words = game[0]
    found, opening = judge_opening(tally_of(words), [0, 1]), words[:2]
    assert found.hard_to_identify == [w for w in words if published_score(opening, w) < 3]
    assert found.two_greens_alone == [w for w in words if published_score(opening, w) == 2.9]
    rows = [[plain.colour(guess, word) for guess in opening] for word in words]
    assert found.most_left == max(map(rows.count, rows))
    assert found.settled == sum(rows.count(each) == 1 for each in rows)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("size", [1, 2, 3])
def test_the_cover_search_matches_trying_everything(seed, size):
    rng = random.Random(seed)
    words = sorted({"".join(rng.sample("abcdefghij"[: 3 * size + 1], 3)) for _ in range(45)})
    tally = tally_of(words)
    found = cover.cover_search(tally, tally.words, size, 1)
    sets = [
        chosen
        for chosen in combinations(range(len(words)), size)
        if {letter for word in chosen for letter in words[word]} == set(found.letters)
    ]
    assert found.sets == len(sets) > 0
    orders = [cover.opening_scores(tally, np.array(o)) for each in sets for o in permutations(each)]
    for score, [best] in found.best.items():
        assert best.score == max(order[score] for order in orders)


def test_cover_limits(monkeypatch):
    tally = tally_of(["abc", "abd", "def"])
    with pytest.raises(InputError, match="at most 6 letters"):
        cover.cover_search(tally, tally.words, 3, 1)
    monkeypatch.setattr(cover, "MAX_PARTIAL_COVERS", 0)
    with pytest.raises(InputError, match="past the limit"):
        cover.cover_search(tally, tally.words, 2, 1)


def test_the_local_search_beats_the_greedy_one_and_keeps_given_words():
    game = open_game(game="pokemon")
    sights = identify.Sights(game.lexicon, np.flatnonzero(game.listed))
    pool, first = np.arange(len(game.lexicon)), [game.lexicon.find("ビリジオン")]
    greedy = identify.continue_greedily(sights, pool, first, 9)
    local = identify.local_search(sights, pool, first, 9, steps=2000)
    assert local[:1] == first
    assert len(set(local)) == 9
    assert 2 * sights.hard(sights.of(local)).sum() <= sights.hard(sights.of(greedy)).sum()
    assert local == identify.local_search(sights, pool, first, 9, steps=2000)


def test_the_local_search_is_never_worse_than_the_commonest_letters(monkeypatch):
    rng = random.Random(0)
    words = sorted({"".join(rng.choices(string.ascii_lowercase, k=5)) for _ in range(20_000)})
    monkeypatch.setattr(identify, "_TABLE_CELLS", 20 * len(words))  # as little as for a large list
    tally = tally_of(words)
    sights = identify.Sights(tally.lexicon, tally.words)
    plain_greedy = cover.greedy_opening(tally, tally.words, [], 5)
    local = identify.local_search(sights, tally.words, [], 5, steps=100)
    assert sights.hard(sights.of(local)).sum() <= sights.hard(sights.of(plain_greedy)).sum()
