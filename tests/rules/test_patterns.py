import pytest
from hypothesis import given
from hypothesis import strategies as st

import hintsmith
from hintsmith.rules.patterns import colour, pattern_code, pattern_text
from tests import plain
from tests.support import cases


@pytest.mark.parametrize("case", cases("score") + cases("score_lang"))
def test_score_cases(case):
    given_ = case["input"]
    pattern = hintsmith.pattern(given_["guess"], given_["answer"], lang=given_.get("lang"))
    assert pattern == case["expected"]["pattern"]


@given(plain.small_games())
def test_colour_agrees_with_the_plain_rule(game):
    words, answer, _ = game
    assert [colour(w, answer) for w in words] == [plain.colour(w, answer) for w in words]


@given(st.text("GYB", min_size=1, max_size=11))
def test_a_code_gives_back_its_pattern(pattern):
    assert pattern_text(pattern_code(pattern), len(pattern)) == pattern


def test_only_pokemon_takes_a_short_guess():
    assert hintsmith.pattern("ピィ", "ピカチュウ") == "GB"
    with pytest.raises(hintsmith.InputError, match="4 letters, but the answer has 5"):
        hintsmith.pattern("late", "frame")
