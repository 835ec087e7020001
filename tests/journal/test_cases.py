"""Logs, archives and lists in forms that people really keep."""

import pytest

from hintsmith.rules.share import parse_share
from tests.journal.imports import ask, imported
from tests.support import cases


def require(case, found, name):
    expected = case["expected"]
    if isinstance(found, str):
        assert expected.get("may_refuse") or expected["message_has"] in found
    else:
        assert found == expected[name]


def field(reply, name):
    return reply["error"]["message"] if "error" in reply else reply[name]


@pytest.mark.parametrize("case", cases("journal_file", "games"))
def test_a_log_of_games(case):
    require(case, imported(case["input"]["text"]), "games")


@pytest.mark.parametrize("case", cases("history_file", "games"))
def test_an_archive(case):
    require(case, field(ask("historyfile", case["input"]["text"]), "answers"), "answers")


@pytest.mark.parametrize("case", cases("wordlist_text", "games"))
def test_a_word_list(case):
    require(case, field(ask("wordfile", case["input"]["text"]), "accepted"), "words")


@pytest.mark.parametrize("case", cases("match_share", "games"))
def test_the_share_text_of_a_match(case):
    text, words = case["input"]["text"], case["input"]["guesses"]
    assert list(parse_share(text).patterns) == case["expected"]["patterns"]
    review = ask("review", share=text, rows=words)
    patterns = ["/".join(each or "" for each in row["patterns"]) for row in review["rows"]]
    assert patterns == case["expected"]["patterns"]
    assert imported(f"{text}\n{' '.join(words)}") == [["2026-03-04", words, True]]
