import gc
import weakref
from datetime import date
from itertools import islice, product

import pytest

from hintsmith.errors import InputError
from hintsmith.game.wordlist import WordList
from hintsmith.library.options import open_game
from hintsmith.limits import MAX_WORDS
from hintsmith.sources.embedded import english_list, pokemon_names
from hintsmith.sources.games import load_game

ENGLISH = ("cigar", "cabal", "roses", "aahed", "kazoo")
# Some of these are English words too, and PIANO has been an answer.
SPANISH = ("perro", "gatos", "piano", "radio", "mujer", "libro", "noche", "tiene", "calle")


def odds(game):
    return dict(zip(game.lexicon.words, game.weights.tolist(), strict=True))


@pytest.mark.parametrize("name", [None, "nyt", "english"])
@pytest.mark.parametrize(
    ("accepted", "lang"), [(SPANISH, None), (SPANISH, "en"), (ENGLISH, "nl"), (("слово",), None)]
)
def test_another_language_never_gets_english_odds(name, accepted, lang):
    words = WordList(accepted, from_page=True)
    game = open_game(game=name, words=words, lang=lang, date=date(2026, 8, 1))
    assert odds(game) == dict.fromkeys(accepted, 1)
    assert game.likely.all()
    assert not game.past_answers
    assert not game.usage.familiar.any()


@pytest.mark.parametrize(("tenths", "is_english"), [(6, False), (9, True)])
def test_a_large_list_is_english_only_with_nearly_all_the_common_words(tenths, is_english):
    english = english_list(3)
    common = english.words[english.usage.size <= 35].tolist()
    strange = map("".join, product("bcdfghjklm", repeat=3))
    words = WordList((*common[: len(common) * tenths // 10], *strange), from_page=True)
    assert load_game(words=words).usage.familiar.any() == is_english


def test_an_english_page_without_answers_gets_odds_by_usage_and_a_file_does_not():
    page = odds(load_game(words=WordList(ENGLISH, from_page=True)))
    assert page["cigar"] > page["kazoo"] > page["roses"] > page["aahed"] > 0
    assert set(odds(load_game(words=WordList(ENGLISH))).values()) == {1}


def test_only_the_nyt_picks_outside_its_list_and_has_past_answers():
    words = WordList(ENGLISH[2:], ("cigar", "cabal"), from_page=True)
    clone, nyt = (
        open_game(game=name, words=words, date=date(2026, 8, 1)) for name in (None, "nyt")
    )
    assert [word for word, weight in odds(clone).items() if weight] == ["cabal", "cigar"]
    assert all(odds(nyt).values())
    assert (clone.past_answers, nyt.past_answers) == (False, True)


def test_a_player_made_puzzle_of_another_length_has_no_past_answers():
    words = WordList(("planet", "plants", "zygote"), from_page=True)
    game = open_game(game="nyt", words=words, date=date(2026, 8, 1))
    assert (game.length, game.past_answers) == (6, False)
    assert odds(game)["planet"] > odds(game)["plants"] > 0


@pytest.mark.parametrize("scale", [1, 1e307, 1e-320])
def test_frequencies_are_the_odds(scale):
    given = {"Cigar": 2 * scale, "cigar": 4 * scale, "cabal": 2 * scale, "roses": 0}
    found = odds(load_game(words=WordList(tuple(given), frequencies=given)))
    assert found["cigar"] / found["cabal"] == pytest.approx(3)
    assert found["roses"] / found["cabal"] == pytest.approx(0.5)


def test_words_are_folded_and_the_rest_set_aside_with_a_note():
    game = load_game(words=WordList(("АКТЁР", "актер", "дом", "по-то", "a\nb")), lang="ru")
    assert game.lexicon.words == ("актер",)
    assert game.notes == (
        "Set aside 1 word, such as 'дом', for not having 5 letters.",
        "Set aside 2 words, such as 'по-то', for holding more than letters.",
    )


def test_a_tile_may_be_several_characters():
    game = load_game(words=WordList(("ha̱shi", "cigar", "ha̱sh")))
    assert (game.length, game.lexicon.words) == (5, ("cigar", "ha̱shi"))


def test_the_pokemon_lists_bring_their_rules():
    game = load_game(words=WordList(*map(tuple, pokemon_names())))
    assert (game.turns, game.short_guesses, len(game.lexicon)) == (10, True, 847)


@pytest.mark.parametrize(
    ("words", "length"),
    [
        (WordList(()), None),
        (WordList(("12345",)), None),
        (WordList(ENGLISH), 6),
        (WordList(ENGLISH, ("planet",)), 5),
    ],
)
def test_lists_with_nothing_to_play(words, length):
    with pytest.raises(InputError, match="has no words of"):
        load_game(words=words, length=length)


def test_a_game_lives_as_long_as_its_list():
    words = WordList(ENGLISH)
    game = weakref.ref(load_game(words=words))
    assert load_game(words=words) is game()
    del words
    gc.collect()
    assert game() is None


def test_a_list_at_the_limit():
    words = tuple(map("".join, islice(product("abcdefghijkl", repeat=5), MAX_WORDS + 1)))
    assert load_game(words=WordList(words[1:], words[1::2])).listed.sum() == MAX_WORDS // 2
    with pytest.raises(InputError, match="limit is 200,000"):
        load_game(words=WordList(words))
    assert load_game(words=WordList((*words, "planet")), length=6).lexicon.words == ("planet",)
