import pytest
from hypothesis import given
from hypothesis import strategies as st

from hintsmith.errors import InputError
from hintsmith.rules.language import LANGUAGES, language_named
from hintsmith.rules.tiles import split_tiles
from tests.support import cases


@pytest.mark.parametrize("case", cases("tiles"))
def test_tiles_cases(case):
    spelt = language_named(case["input"]["lang"]).spell(case["input"]["text"])
    assert list(split_tiles(spelt)) == case["expected"]["tiles"]


@pytest.mark.parametrize(
    ("lang", "text", "normal"),
    [
        ("es", "ÑANDÚ", "ñandu"),
        ("ru", "АКТЁР", "актер"),
        ("und", "АКТЁР", "актёр"),
        ("el", "ΛΌΓΟΣ", "λογοσ"),
        ("pt-BR", "Farão", "farao"),
        ("tr", "ISLAK", "ıslak"),
    ],
)
def test_folding(lang, text, normal):
    assert language_named(lang).normalise(text) == normal


@given(st.sampled_from(list(LANGUAGES.values())), st.text("aiıßñéёжםמかカ", max_size=8))
def test_capitals_keep_the_tiles_and_read_back(language, text):
    word = language.normalise(text.replace("ı", "ı" if language.dotless_i else "i"))
    assert len(split_tiles(language.upper(word))) == len(split_tiles(word))
    assert language.normalise(language.upper(word)) == word


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(InputError, match=r"'xx'.*ru"):
        language_named("xx")
