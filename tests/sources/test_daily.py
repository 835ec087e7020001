from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hintsmith
from hintsmith.game.archive import NO_HISTORY, History
from hintsmith.game.used import FIRST_PUZZLE, UNDATED_UNTIL
from hintsmith.game.wordlist import WordList
from hintsmith.library.options import open_game
from hintsmith.sources.daily import on_day
from hintsmith.sources.embedded import english_list
from hintsmith.sources.games import load_game
from hintsmith.sources.history import history_path, merge_history
from hintsmith.sources.history.importing import read_history
from tests.support import cases, reference

WORDS = english_list(5).words.tolist()
DAY = date(2026, 5, 2)
# Made up, with repeats and unlisted words.
ANSWERS = {
    FIRST_PUZZLE + timedelta(n): WORDS[index]
    for n, index in enumerate(np.random.default_rng(0).integers(len(WORDS), size=2200))
}


def chance(game, word):
    return game.weights[game.lexicon.find(word)] / game.weights.sum()


@settings(max_examples=25)
@given(st.dates(FIRST_PUZZLE, max(ANSWERS)) | st.sampled_from([FIRST_PUZZLE, UNDATED_UNTIL]))
def test_the_puzzle_s_own_day_and_later_ones_change_nothing(day):
    def game(last):
        history = History({d: word for d, word in ANSWERS.items() if d < last})
        return on_day(load_game(), day, history)

    earlier, everything = game(day), game(date.max)
    assert np.array_equal(earlier.weights, everything.weights)
    assert earlier.past_answers == everything.past_answers == (day > FIRST_PUZZLE)
    if day > FIRST_PUZZLE:  # whereas the day before does count
        assert not np.array_equal(earlier.weights, game(day - timedelta(1)).weights)


def test_the_embedded_answers_count_only_after_their_last_day():
    last, after = (open_game(date=UNDATED_UNTIL + timedelta(n)) for n in (0, 1))
    assert (last.past_answers, after.past_answers) == (False, True)
    assert np.array_equal(last.weights, open_game(date=UNDATED_UNTIL, past_answers=False).weights)
    assert chance(after, "cigar") < chance(last, "cigar") / 100


def test_an_unknown_date_uses_no_past_answers():
    merge_history(ANSWERS)
    game = open_game(date=None, past_answers=True)
    assert not game.past_answers
    assert chance(game, "cigar") == chance(game, "clank")  # used and unused, and equally common


def test_the_setting_decides_unless_the_request_does(home):
    assert open_game(date=DAY).past_answers
    assert not open_game(date=DAY, past_answers=False).past_answers
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text("past_answers = false")
    merge_history(ANSWERS)
    off = open_game(date=DAY)
    assert not off.past_answers
    assert chance(off, "cigar") == chance(off, "clank")
    assert open_game(date=DAY, past_answers=True).past_answers


@pytest.mark.parametrize("case", cases("repeat_answer"))
def test_a_repeat_stays_possible(case):
    word = case["expected"]["must_remain_possible"]
    merge_history({date.fromisoformat(case["expected"]["earlier_use"]): word})
    found = hintsmith.candidates(case["input"]["rows"], date=case["input"]["date"])
    assert {each.word: each.chance for each in found}[word] > 0.01


def test_a_game_is_remembered_until_the_history_changes():
    before = open_game(date=DAY)
    assert open_game(date=DAY) is before
    merge_history({DAY - timedelta(1): "cabal"})
    assert chance(open_game(date=DAY), "cabal") < chance(before, "cabal") / 20


def test_a_damaged_store_costs_a_note_and_not_the_hint(home):
    home.mkdir(exist_ok=True)
    history_path().write_text("{")
    game = open_game(date=DAY)
    assert "damaged" in game.notes[0]
    assert np.array_equal(game.weights, on_day(load_game(), DAY, NO_HISTORY).weights)


def test_the_page_s_lists_get_the_same_odds_as_the_embedded_ones():
    history = History({**ANSWERS, DAY - timedelta(1): "zzzzz"})  # a word that no list has
    embedded = on_day(load_game(), DAY, history)
    listed = tuple(np.array(WORDS)[embedded.listed].tolist())
    for tail in (listed, ()):
        words = WordList(tuple(WORDS), tail, from_page=True)
        page = on_day(load_game("nyt", words=words), DAY, history)
        assert np.array_equal(page.weights, embedded.weights)


@pytest.mark.parametrize("day", [date.min, FIRST_PUZZLE, DAY, date(2040, 1, 1), date.max])
@pytest.mark.parametrize("history", [NO_HISTORY, History(ANSWERS)])
def test_every_word_stays_possible_on_any_date(day, history):
    weights = on_day(load_game(), day, history).weights
    assert weights.min() >= 1
    assert weights.max() < weights.sum() / 100


def test_an_unlisted_word_is_no_likelier_to_repeat_than_a_listed_one():
    game = on_day(load_game(), date(2026, 12, 25), NO_HISTORY)
    assert chance(game, "laser") <= chance(game, "crane") * 1.5  # both used, LASER a size commoner


def test_the_real_days():
    history = read_history(reference("nyt-history.csv"))
    days = {day: word for day, word in history.answers.items() if day >= date(2026, 2, 2)}

    def surprise(known):
        """The mean number of bits, at each day's answer."""
        lists = load_game()
        return np.mean([-np.log2(chance(on_day(lists, d, known), w)) for d, w in days.items()])

    bits = [surprise(known) for known in (history, NO_HISTORY, None)]
    assert bits[0] <= 9.9
    assert bits == sorted(bits)
    merge_history(history.answers)
    games = [hintsmith.solve(word, date=str(day)) for day, word in list(days.items())[::40]]
    assert all(game.won for game in games)
    assert np.mean([len(game.rows) for game in games]) <= 4
