"""First and Second say when they no longer make sense."""

import pytest

import hintsmith

ONE_LEFT = ["stern:GBBBB", "aloud:BBBYB", "chimp:BYYBB"]


@pytest.mark.parametrize(
    ("rows", "kind", "options", "useful", "caution"),
    [
        ([], "first", {}, True, None),
        ([], "second", {}, True, None),
        (
            ["learn:BBBBB"],
            "first",
            {},
            False,
            "It ignores your clues: L, A, E and R are ruled out.",
        ),
        (
            ["later:BYBYY"],
            "second",
            {},
            True,
            "It sets your clues aside, so it cannot be the answer.",
        ),
        (
            ["later:BYBYY"],
            "second",
            {"turns": 2},
            False,
            "It ignores your clues, and you have no guess to spare.",
        ),
        (
            ["later:BYBYY"],
            "first",
            {"opening": ["later", "sonic"]},
            True,
            "It sets your clues aside, so it cannot be the answer.",
        ),
        (["later:BYBYY"], "third", {}, True, None),
        (["later:BBBBB"], "second", {}, True, None),
        (
            ["learn:BBBBB/BBYBB"],
            "first",
            {"boards": 2},
            False,
            "It ignores your clues: L, E and R are ruled out.",
        ),
    ],
)
def test_what_is_said(rows, kind, options, useful, caution):
    hint = hintsmith.hint(rows, kind=kind, **options)
    assert (hint.useful, hint.caution) == (useful, caution)


def test_testing_letters_is_no_use_once_the_answer_is_plain():
    assert not hintsmith.hint(ONE_LEFT, kind="second").useful
