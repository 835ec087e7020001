"""The requests behind our own board."""

import datetime
import json
import time

import pytest

from hintsmith.answer.job import reply_to
from hintsmith.game.archive import History
from hintsmith.protocol.request import Environment
from hintsmith.protocol.words import digest_of

TODAY = datetime.date(2024, 3, 2)
HISTORY = History({datetime.date(2024, 3, 1): "forty", TODAY: "urban"})
ENVIRONMENT = Environment(lambda: TODAY, time.monotonic, history=lambda: HISTORY)


def ask(type, **fields):
    return json.loads(reply_to(json.dumps({"type": type, **fields}), ENVIRONMENT))


def test_a_chosen_or_past_answer_is_told_only_at_the_end():
    for source in ({"answer": "Forty"}, {"date": "2024-03-01"}):
        assert "forty" not in str(ask("practice", guesses=["worst"], **source))
        assert ask("practice", guesses=["worst"], turns=1, **source)["answer"] == "forty"


def test_several_boards_have_different_answers_and_a_solved_one_has_no_more_colours():
    words = ["lemon", "melon", "mango", "peach"]
    game = {"seed": "1", "boards": 4, "words": {"digest": digest_of(words, []), "accepted": words}}
    early = ask("practice", guesses=words[:2], **game)
    assert (early["turns"], early["answers"], early["rows"][1][1].count(None)) == (9, None, 1)
    late = ask("practice", guesses=words, **game)
    assert (late["won"], sorted(late["answers"])) == (True, sorted(words))
    assert ask("practice", guesses=[*words, "lemon"], **game)["error"]["code"] == "game_over"
    assert ask("practice", **game | {"boards": 5})["error"]["code"] == "no_words"


# As the first release drew them. Players have these addresses, whatever becomes of the odds.
@pytest.mark.parametrize(
    ("game", "answers"),
    [
        ({}, "golem scary while"),
        ({"date": "2024-03-01"}, "golem scary while"),
        ({"game": "english"}, "silly upset grand"),
        ({"length": 4}, "luck bung vile"),
        ({"game": "dictionary"}, "auras soars kuzus"),
    ],
)
def test_a_seed_always_draws_the_same_word(game, answers):
    for seed, answer in zip("123", answers.split(), strict=True):
        assert ask("practice", seed=seed, guesses=[answer], **game)["won"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "bad_request"),
        ({"date": "2024-03-02"}, "bad_date"),
        ({"date": "2024-02-01"}, "unknown_day"),
        ({"date": "2024-03-01", "game": "classic"}, "bad_date"),
        ({"date": "2024-03-01", "boards": 2}, "bad_request"),
        ({"answer": "qqqqq"}, "not_accepted"),
        ({"answer": "ピッピ", "game": "pokemon"}, "bad_word"),
    ],
)
def test_an_answer_that_cannot_be_practised_is_refused(fields, code):
    assert ask("practice", **fields)["error"]["code"] == code


def test_with_listed_only_an_unlisted_word_cannot_win():
    assert ask("check", word="tarse", date=None)["could_win"]
    assert not ask("check", word="tarse", date=None, listed_only=True)["could_win"]


@pytest.mark.parametrize(
    ("rows", "tiles"),
    [
        (["later:BYBYY"], []),
        (["later:BYBYY", "lemon:GYBBB"], [(1, 1), (2, 1)]),  # L is both out and in place
        (["geese:BBYBB"], [(1, 2), (1, 3), (1, 5)]),  # a grey E before a yellow one
        (["quick:GGGBY"], [(1, 5)]),  # QUIRK, if the K is green
    ],
)
def test_colours_name_the_tiles_to_look_at(rows, tiles):
    reply = ask("colours", rows=rows, game="classic")
    assert [(tile["row"], tile["place"]) for tile in reply["suspects"]] == tiles
    assert (reply["remaining"] is None) == bool(tiles)
