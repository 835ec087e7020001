from collections import Counter

import pytest

from hintsmith.errors import InputError
from hintsmith.hints.best import best, shown
from hintsmith.library.options import open_position
from hintsmith.search.problem import Outlook
from tests.plain import colour, legal_in_hard_mode, real_boards

ATCH = [(word, colour(word, "hatch")) for word in ("siren", "cloud", "bawdy", "catch")]
WIDE = ["fuzzy:BBBBY", "vivid:BBBBB"]


def test_it_tests_letters_sooner_than_risk_a_loss():
    hint = best(open_position(ATCH, game="classic"))
    assert (hint.could_win, hint.win_chance, hint.expected_guesses) == (False, 1, 2)
    assert hint.proved
    assert hint.reason.startswith("Tests ")
    assert hint.reason.endswith("at once, and tells all 3 words apart.")


def test_hard_mode_may_leave_no_sure_win():
    rows = [(word, colour(word, "hatch")) for word in ("catch",)]
    hint = best(open_position(rows, game="classic", hard=True, turns=3))
    assert legal_in_hard_mode(hint.word, rows)
    assert 0 < hint.win_chance < 1


def test_the_last_turn_goes_to_the_likeliest_word():
    hint = best(open_position(words={"batch": 1, "match": 500, "patch": 499}, turns=1))
    assert (hint.word, hint.win_chance) == ("match", pytest.approx(0.5, abs=1e-4))
    assert [each.word for each in hint.alternatives] == ["patch"]


@pytest.mark.parametrize("hard", [False, True])
def test_hints_on_real_boards_are_legal_and_their_reasons_true(hard):
    claims = Counter()
    for _, position in real_boards(25, seed=7, game="classic", hard=hard):
        hint, words = best(position), position.lexicon.words
        assert not hard or legal_in_hard_mode(hint.word, position.board.rows)
        largest = max(Counter(colour(hint.word, words[c]) for c in position.candidates).values())
        if len(position.candidates) > 1 and position.board.turns_left > 1:
            claim = "apart" if largest == 1 else f"at most {largest:,} of the"
            assert claim in hint.reason
            claims[largest == 1] += 1
        for other in hint.alternatives:
            assert other.word != hint.word
            assert (-other.win_chance, other.expected_guesses) >= (
                -hint.win_chance,
                hint.expected_guesses,
            )
    assert claims[True]
    assert claims[False]


def test_the_same_board_gets_the_same_hint():
    first, again = (best(open_position(WIDE, date="2026-08-01")) for _ in range(2))
    assert first == again


@pytest.mark.parametrize("limit", [{"stop": lambda: True}, {"max_work": 1}], ids="".join)
def test_a_search_cut_short_gives_a_word_and_no_proof(limit):
    position = open_position(["salet:BYBYB"], game="classic")
    hint = best(position, "proof", **limit)
    assert not hint.proved
    assert hint.word in position.lexicon.words
    assert 1 < hint.expected_guesses <= position.board.turns_left


def test_setting_rare_words_aside_is_no_proof():
    words = [a + b + c for a in "bcdf" for b in "aeiou" for c in "gkm"]
    position = open_position(words={w: 10**6 if w in words[:2] else 1 for w in words}, lang="und")
    assert not best(position, "quick").proved
    assert best(position, "proof").proved


def test_a_risk_is_never_rounded_away():
    assert shown(Outlook(2.0, 1 - 1e-9))[1] < 1
    assert shown(Outlook(2.0, 1))[1] == 1


def test_an_unknown_effort_is_named():
    with pytest.raises(InputError, match=r"no effort .*slow"):
        best(open_position(ATCH), "slow")
