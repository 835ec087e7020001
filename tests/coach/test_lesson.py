import random
from dataclasses import replace

import pytest

import hintsmith
from hintsmith.coach.habits import HABITS
from hintsmith.library.options import open_game
from tests.coach.players import ordinary_game, words_where
from tests.coach.truth import false_in_review

CLASSIC = {"game": "classic"}
ODDS = {"crane": 50, "moist": 5, "foist": 1, "hoist": 9}
UNDATED = {"date": None}
GAMES = [
    ("weak_opener", "fuzzy crane", CLASSIC),
    ("ignored_clue", "crane beach roach", CLASSIC),
    ("known_letter", "about salve wispy avail", CLASSIC),
    ("same_place", "about catch latch teach", CLASSIC),
    ("plural", "raise moves testy", UNDATED),
    ("unlikely_word", "crane moist foist hoist", {"words": ODDS}),
    ("lookalikes", "later sonic ready grape frame", CLASSIC),
    ("needless_test", "crane moist fudgy stomp", CLASSIC),
    ("repeated_letter", "arise mummy could", CLASSIC),
    ("fresh_letters", "repel brood corgi cargo", CLASSIC),
    ("rare_letter", "adieu mural gauzy gaunt", UNDATED),
    ("better_letters", "dream china", CLASSIC),
    ("well_played", "salet north youth", CLASSIC),
    ("first_guess", "crane", CLASSIC),
]


@pytest.mark.parametrize(("code", "words", "options"), GAMES, ids=[game[0] for game in GAMES])
def test_each_kind_of_lesson(code, words, options):
    review = hintsmith.review(words, **options)
    assert review.lesson_code == code, review.lesson
    assert false_in_review(review, open_game(**options)) == []


def test_every_concrete_mistake_has_a_name_as_a_habit():
    assert [code for code, _, _ in GAMES[:-3]] == list(HABITS)


@pytest.mark.parametrize("options", [UNDATED, UNDATED | {"hard": True}, {"length": 6}])
def test_an_ordinary_player_s_lessons_are_true(options):
    game, rng = open_game(**options), random.Random(3)
    for answer in rng.sample(words_where(game, game.listed), 4):
        rows = ordinary_game(rng, game, answer, options.get("hard", False))
        assert false_in_review(hintsmith.review(rows, **options), game) == [], rows


def test_a_false_lesson_would_be_caught():
    review = hintsmith.review("dream conga china", **CLASSIC)
    first, second, last = review.rows
    wrong = replace(second, lesson=second.lesson.replace("was in ", "was in 1"))
    assert false_in_review(replace(review, rows=(first, wrong, last)), open_game(**CLASSIC))


def test_the_lesson_is_about_the_row_with_the_lowest_score():
    review = hintsmith.review("later ocean aside kasme shape shave", hard=True, date="2026-08-01")
    scores = [row.score for row in review.rows]
    assert review.lesson_row == scores.index(min(scores)) + 1 != 5


@pytest.mark.parametrize("opener", ["adieu", "audio", "house"])
def test_a_sound_opener_is_left_alone(opener):
    assert hintsmith.review([opener, "frame"], date=None).rows[0].lesson is None


def test_best_s_own_game_is_praised_but_not_for_a_row_with_a_hint():
    words = [row.guess for row in hintsmith.word("watch", **CLASSIC).best_game]
    review = hintsmith.review(words, **CLASSIC)
    assert (review.score, review.lesson_row) == (100, None)
    assert review.lesson.startswith("Well played")
    assert "was a fine" in review.lesson
    assert "fine" not in hintsmith.review(words, hints=range(2, len(words) + 1), **CLASSIC).lesson
