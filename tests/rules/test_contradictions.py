import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hintsmith
from hintsmith.rules.board import Row
from hintsmith.rules.contradictions import check_rows
from hintsmith.rules.language import ENGLISH
from tests import plain
from tests.support import cases


@pytest.mark.parametrize("case", cases("contradiction"))
def test_contradiction_cases(case):
    with pytest.raises(hintsmith.NoFitError) as raised:
        hintsmith.candidates(case["input"]["rows"])
    assert {"error": raised.value.code, **raised.value.details} == case["expected"]
    assert case["expected"]["letter"].upper() in re.findall(r"\w+", str(raised.value))


_ROW = st.tuples(st.text("abc", min_size=4, max_size=4), st.text("GYBB", min_size=4, max_size=4))


@settings(max_examples=400)
@given(st.lists(_ROW, min_size=1, max_size=3))
def test_rows_are_refused_exactly_when_no_string_fits(rows):
    possible = any(plain.fits(word, rows) for word in itertools.product("abcz", repeat=4))
    try:
        check_rows([Row(*row) for row in rows], 4, ENGLISH)
        refused = False
    except hintsmith.NoFitError:
        refused = True
    assert refused != possible


def test_possible_colours_that_no_word_has_are_told_apart():
    with pytest.raises(hintsmith.NoFitError) as raised:
        hintsmith.candidates(["xqzjv:GGGGB"], accepted=["xqzjv"])
    assert raised.value.code == "no_candidates"
