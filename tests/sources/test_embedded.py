import pytest

from hintsmith.game.usage import (
    EVERYDAY,
    NOUN,
    OFFENSIVE,
    OTHER,
    PLAIN,
    PLURAL,
    SUFFIXED,
    UNCOMMON,
    UNFIT,
    VARIANT,
    WITHDRAWN,
)
from hintsmith.game.used import UNDATED_UNTIL
from hintsmith.library.options import open_game
from hintsmith.limits import MAX_TILES, MIN_TILES
from hintsmith.sources.embedded import english_list, pokemon_names
from hintsmith.sources.history.importing import read_history
from hintsmith.sources.meanings import meaning_of
from tests.support import reference


def reference_words(name):
    return reference(name).read_text(encoding="utf-8").split()


@pytest.mark.parametrize(
    ("flag", "name"),
    [
        (None, "nyt-accepted.txt"),
        ("nyt_listed", "nyt-listed.txt"),
        ("classic_accepted", "classic-accepted.txt"),
        ("classic_answers", "classic-answers.txt"),
    ],
)
def test_the_five_letter_lists_are_the_reference_ones(flag, name):
    english = english_list(5)
    words = english.words[english.flagged(flag)] if flag else english.words
    assert words.tolist() == sorted(reference_words(name))


def test_the_past_answers_are_those_through_their_last_day():
    answers = read_history(reference("nyt-history.csv")).answers
    english = english_list(5)
    expected = sorted(word for day, word in answers.items() if day <= UNDATED_UNTIL)
    assert english.words[english.flagged("past_answers")].tolist() == expected


def test_the_pokemon_lists_hold_the_reference_ones_in_order():
    names = "pokemon-accepted-843.txt", "pokemon-answers-279.txt"
    for ours, name, count in zip(pokemon_names(), names, (847, 281), strict=True):
        theirs = reference_words(name)
        assert len(ours) == count
        assert [word for word in ours if word in theirs] == theirs


@pytest.mark.parametrize("length", range(MIN_TILES, MAX_TILES + 1))
def test_every_length_has_a_sorted_list_with_usage(length):
    words, usage, _ = english_list(length)
    assert words.tolist() == sorted(set(words.tolist()))
    assert all(len(word) == length and word.isalpha() for word in words.tolist())
    assert set(usage.size.tolist()) <= {10, 20, 35, 40, 50, 55, 60, 70, 80, 95, 99}
    assert set(usage.inflection.tolist()) <= {PLAIN, PLURAL, SUFFIXED}
    assert set(usage.form.tolist()) <= {OTHER, NOUN, VARIANT, OFFENSIVE}
    assert usage.familiar.sum() > 500


@pytest.mark.parametrize(
    ("inflection", "words"),
    [
        (PLAIN, "chaos tweed bleed oasis atlas shred thing liver never guest ceiling"),
        (PLURAL, "roses boxes flies goes"),
        (SUFFIXED, "baked tried freed owing newer nicest stopped running"),
    ],
)
def test_a_suffix_counts_only_on_a_real_stem(inflection, words):
    for word in words.split():
        english = english_list(len(word))
        known, at = english.look_up([word])
        assert (known[0], english.usage.inflection[at[0]]) == (True, inflection), word


def test_forms():
    english = english_list(5)
    usage = english.usage.of(english.look_up(["geode", "pious", "litre", "bitch"])[1])
    assert usage.form.tolist() == [NOUN, OTHER, VARIANT, OFFENSIVE]
    assert usage.familiar.tolist() == [True, True, True, False]


def test_the_favoured_words_are_the_reference_ones():
    english = english_list(5)
    favoured = english.words[english.usage.favoured].tolist()
    assert favoured == sorted(reference_words("nyt-likely-2023.txt"))


@pytest.mark.parametrize(
    ("standing", "words"),
    [
        (EVERYDAY, "crane roses baked sushi pesto spiced planet cat"),
        (UNCOMMON, "sater hiree twilt tarse salet"),
        (UNFIT, "bitch dicks boner bitching"),
        (WITHDRAWN, "slave lynch"),
    ],
)
def test_standing(standing, words):
    for word in words.split():
        english = english_list(len(word))
        known, at = english.look_up([word])
        assert (known[0], english.usage.standing[at[0]]) == (True, standing), word


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("white", "the color of snow"),
        ("kefir", "a tangy drink"),
        ("turkey", "large gallinaceous bird"),
        ("roses", "ROSE: any of many shrubs"),
        ("aah", "express admiration"),
        ("zoologist", "a specialist"),
    ],
)
def test_the_commonest_meaning_comes_first(word, start):
    assert meaning_of(word).text.startswith(start)


@pytest.mark.parametrize("word", ["sater", "слово", "a", "pneumonoultramicroscopic"])
def test_a_word_may_have_no_meaning(word):
    assert meaning_of(word) is None


def test_everyday_words_are_english_ones_or_else_the_listed():
    dictionary, pokemon = open_game(game="dictionary"), open_game(game="pokemon")
    assert 4000 < dictionary.everyday.sum() < 4500
    assert pokemon.everyday.tolist() == pokemon.listed.tolist()


def test_look_up_matches_whole_words_only():
    known, _ = english_list(5).look_up(["cigar", "cigars", "ciga", "", "яяяяя", "cigar" * 9])
    assert known.tolist() == [True] + [False] * 5
