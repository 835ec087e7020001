import random

import pytest

import hintsmith
from hintsmith.hints.slips import broken_clues
from tests import plain
from tests.support import cases

ATCH = ["siren:BBBBB", "cloud:YBBBB", "bawdy:BGBBB", "catch:BGGGG"]


@pytest.mark.parametrize("case", cases("hard_mode"))
def test_hard_mode_cases(case):
    check = hintsmith.check(case["input"]["guess"], case["input"]["rows"], hard=True)
    assert {"legal": check.legal, "could_win": check.could_win} == case["expected"]
    assert check.legal or check.slips[0].text.startswith("Hard mode will refuse this. Row 1")


@pytest.mark.parametrize("case", cases("win_chance"))
def test_win_chance_cases(case):
    given, expected = case["input"], case["expected"]
    accepted = [each.word for each in hintsmith.candidates(date=None)]
    game = {"words": accepted, "answers": given["candidates"]}

    def wins(result):
        return pytest.approx(result.win_chance * expected["of"], abs=1e-4)

    assert wins(hintsmith.hint(given["rows"], **game)) == expected["best_wins_normal"]
    assert wins(hintsmith.hint(given["rows"], hard=True, **game)) == expected["best_wins_hard"]
    for word, count in expected["wins_normal_after"].items():
        check = hintsmith.check(word, given["rows"], **game)
        assert wins(check) == count
        assert (check.warning is not None) == (count < expected["of"])


def test_the_warning_holds_no_word_and_no_figure():
    warnings = {
        hintsmith.check(w, ATCH, game="classic").warning for w in ("match", "hatch", "fuzzy")
    }
    assert warnings == {"Careful: this may lose the game, and a test word makes the win sure."}


def test_no_warning_where_the_spoiler_guard_would_ask():
    words = {"hatch": 90, "match": 5, "patch": 5, "ample": 0}
    game = {"words": list(words), "answers": {w: n for w, n in words.items() if n}}
    check = hintsmith.check("match", ATCH, **game)
    assert check.win_chance < check.best_win_chance == 1
    assert check.warning is None


def test_a_slip_comes_with_its_evidence():
    check = hintsmith.check("brash", ["later:BYBYY", "shard:BBYYB"], game="classic")
    assert "Row 2 ruled out A in place 3." in [slip.text for slip in check.slips]


def test_a_good_test_word_is_not_scolded_unless_no_turn_is_left():
    assert hintsmith.check("ample", ATCH, game="classic").slips == ()
    assert hintsmith.check("sonic", ["later:BYBYY"]).slips == ()
    assert hintsmith.check("ample", ATCH, game="classic", turns=5).slips
    assert hintsmith.check("fuzzy", ATCH, game="classic").slips


def test_a_word_that_is_not_accepted():
    check = hintsmith.check("zzzzz", ATCH)
    assert (check.legal, check.win_chance) == (False, None)
    assert check.slips[0].text == "ZZZZZ is not in the word list."


def test_a_word_has_slips_exactly_when_it_does_not_fit():
    rng = random.Random(2)
    for answer, position in plain.real_boards(100, seed=2, game="classic"):
        rows = position.board.rows
        for word in [answer, *rng.sample(position.lexicon.words, 30)]:
            slips = broken_clues(position.clues, word, position.game.language)
            assert bool(slips) != plain.fits(word, rows)
            assert all(not plain.fits(word, [rows[slip.row - 1]]) for slip in slips)
