import pytest

import hintsmith
from hintsmith.hints.best import best
from hintsmith.hints.three import first, second, third
from tests import plain
from tests.support import cases


@pytest.mark.parametrize("game", ["nyt", "classic"])
def test_the_published_frame_game(game):
    rows = []
    for kind in ("first", "second", "third", "third", "third"):
        word = hintsmith.hint(rows, kind, game=game).word
        rows.append((word, plain.colour(word, "frame")))
    assert [word for word, _ in rows] == ["later", "sonic", "ready", "grape", "frame"]
    assert hintsmith.hint(rows[:2], "second", game=game).word == "dumpy"


def test_third_heeds_letter_counts():
    assert hintsmith.hint(["ionic:BGGGG", "sonic:BGGGG", "tonic:BGGGG"], "third").word == "conic"


def test_second_says_when_no_word_is_wholly_new():
    hint = hintsmith.hint(["later:BYBYY", "sonic:BBBBB", "dumpy:BBYBB"], "second")
    assert hint.reason.startswith("No listed word has only new letters")


def test_in_hard_mode_every_hint_is_legal():
    for _, position in plain.real_boards(25, seed=1, hard=True, date=None):
        for hint in (first, second, third, best):
            assert plain.legal_in_hard_mode(hint(position).word, position.board.rows)
    assert "Hard mode changed" in hintsmith.hint(["later:BYBYY"], "second", hard=True).reason


@pytest.mark.parametrize("kind", ["first", "second", "third", "best"])
@pytest.mark.parametrize("case", cases("rejected_word"))
def test_a_refused_word_is_not_offered(case, kind):
    assert hintsmith.hint([], kind, **case["input"]).word in case["expected"]["may_suggest"]


def test_only_a_word_that_gives_the_answer_away_is_a_spoiler():
    rows = ["stern:GBBBB", "aloud:BBBYB", "chimp:BYYBB"]
    assert hintsmith.hint(rows, "third").spoiler
    assert not hintsmith.hint(rows, "second").spoiler
    assert not hintsmith.hint(rows[:1], "third").spoiler


def test_an_own_opening_leads_until_it_runs_out():
    def word(rows, kind):
        return hintsmith.hint(rows, kind, opening=["ветер", "CRANE", "moist"], game="classic").word

    assert [word([], kind) for kind in ("first", "second", "best")] == ["crane", "moist", "crane"]
    assert word(["crane:BBBBY"], "best") == word(["crane:BBBBY"], "second") == "moist"
    rows = ["crane:BBBBY", "moist:BBBBB"]
    assert word(rows, "best") == hintsmith.hint(rows, game="classic").word
