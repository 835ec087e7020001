import pytest
from hypothesis import given
from hypothesis import strategies as st

from hintsmith.errors import InputError
from hintsmith.rules.language import ENGLISH, LANGUAGES
from hintsmith.rules.notation import parse_row
from tests.spoiling import spoilt


@pytest.mark.parametrize(
    "row",
    [
        "later:BYBYG",
        "LATER=bybyg",
        "later:-Y.YG",
        "later:_yxy2",
        "later:01012",
        "later:⬛🟨⬜️🟨🟩",
        "later:⬛🟦⬛🟦🟧",
        " Later : B Y B Y G ",
        ("later", "BYBYG"),
    ],
)
def test_every_notation_gives_the_same_row(row):
    assert parse_row(row, ENGLISH) == ("later", "BYBYG")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("later", "not a row"),
        ("BLOAT=B....", "Did you mean BLOAT:GBBBB, or BLOAT:BBBBB"),
        ("abbey=.b..Y", "Did you mean ABBEY:BYBBG, or ABBEY:BBBBY"),
        ("BLOAT=Bxxxx", "Did you mean BLOAT:GBBBB"),
        ("proxy=---X-", "two signs for grey"),
        ("later:BYBY", "5 letters, but 'BYBY' gives 4"),
        ("later:BYBYQ", "'Q' in 'BYBYQ' is not a colour"),
        ("lat3r:BYBYY", "letters only"),
        ("a" * 12 + ":" + "B" * 12, "limit of 11"),
        ("a" * 10**6 + ":B", "limit of 11"),
        (("later", 5), "not a row"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_row_names_its_cause(row, cause):
    with pytest.raises(InputError, match=cause):
        parse_row(row, ENGLISH)


@given(
    spoilt(["later:BYBYY", "İĞNEß=.y01G", "KÄFIG:⬛🟨⬛🟩🟩"], ":=eG-🟩\u0301\ufe0f\udc80 "),
    st.sampled_from(list(LANGUAGES.values())),
)
def test_any_text_gives_a_row_or_a_clear_error(text, language):
    try:
        row = parse_row(text, language)
    except InputError as error:
        assert error.code in ("bad_row", "bad_word")  # noqa: PT017
    else:
        assert len(row.tiles) == len(row.pattern)
        assert parse_row(tuple(row), language) == row
