import pytest

import hintsmith
from tests.support import run


def test_meaning_and_best_s_game():
    facts = hintsmith.word("SUSHI", date="2026-08-01", hard=True)
    assert (facts.word, facts.everyday) == ("sushi", True)
    assert facts.meaning == "Japanese rice, often with raw fish"
    played = hintsmith.solve("sushi", date="2026-08-01", hard=True).rows
    assert [(r.guess, r.pattern) for r in facts.best_game] == [(r.guess, r.pattern) for r in played]


def test_a_word_with_no_meaning_or_past():
    facts = hintsmith.word("sater", game="english", brief=True)
    assert (facts.meaning, facts.everyday, facts.used_before) == (None, False, None)


def test_only_answers_before_the_puzzle_s_date_are_told():
    assert run("history", "import", "-", stdin="2026-03-04,prawn").returncode == 0
    on_the_day, after = (hintsmith.word("prawn", date=f"2026-03-0{d}", brief=True) for d in (4, 5))
    assert (on_the_day.used_before, on_the_day.used_on) == (False, ())
    assert (after.used_before, after.used_on) == (True, ("2026-03-04",))
    review = hintsmith.review("prawn", date="2026-03-05", past_answers=False)
    assert (review.used_on, review.past_answers) == (("2026-03-04",), False)


def test_a_name_too_short_to_be_the_answer_has_no_game():
    assert hintsmith.word("ピィ", game="pokemon").best_game == ()


def test_a_word_that_is_not_accepted():
    with pytest.raises(hintsmith.InputError, match="ZZZZZ is not in the word list"):
        hintsmith.word("zzzzz")
