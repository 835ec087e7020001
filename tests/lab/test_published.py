"""The published figures that are quick to check. `python -m tools.published` checks them all."""

import pytest

import hintsmith
from hintsmith.lab.trials import words_of
from tests.support import reference
from tools.published import games, words
from tools.published.claims import published_pokemon


def assert_hold(claims):
    claims = list(claims)
    assert claims
    assert [claim for claim in claims if not claim.holds] == []


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("three-hints", ("later", 2289, 3.760)),
        ("entropy", ("soare", 2315, 3.464)),
        ("elimination", ("roate", 2315, 3.481)),
    ],
)
def test_the_classic_game(name, figures):
    result = hintsmith.bench(name, game="classic")
    assert (result.opener, result.wins, round(result.mean_guesses, 3)) == figures


@pytest.mark.parametrize("label", ["frequency", "frequency --pool candidates", "fixed"])
def test_rates_on_the_2315_without_knowing_them(label):
    [entry] = (entry for entry in games.ENTRIES if entry.label == label)
    result = hintsmith.bench(
        entry.name, game="dictionary", targets="classic", last_turn="share", pool=entry.tuning.pool
    )
    assert 100 * result.win_rate == pytest.approx(entry.expected[0], abs=entry.within[0])


def test_letters_of_the_dictionary():
    assert_hold(words.dictionary_claims())


def test_letters_and_openings_of_brown():
    path = reference("brown-3890.txt")
    assert_hold(words.brown_claims(path))
    different = [word for word in path.read_text().split() if len(set(word) - set("wvzjxq")) == 5]
    assert len(different) == 2029


def test_pokemon():
    assert_hold(words.pokemon_claims(steps=0))


def test_the_lists_are_the_published_ones():
    lists = published_pokemon()
    for name, ours in (
        ("pokemon-accepted-843.txt", lists.accepted),
        ("pokemon-answers-279.txt", lists.listed),
        ("classic-answers.txt", words_of("classic")[0]),
    ):
        assert sorted(reference(name).read_text("utf-8").split()) == sorted(ours)
