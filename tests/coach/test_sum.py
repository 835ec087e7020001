"""Where the guesses went: par, plus what the choices cost, less luck."""

import random
import re

import pytest

import hintsmith
from hintsmith.library.options import open_game
from tests import plain
from tests.coach.players import ordinary_game, words_where

CLASSIC = {"game": "classic"}


def assert_sum(review, total):
    assert review.par + review.guesses_lost - review.luck_guesses == pytest.approx(total, abs=0.005)
    running = review.par
    for row in review.rows:
        running += (row.guesses_lost or 0) - row.luck_guesses
        assert row.total == pytest.approx(running, abs=0.005)
    par, cost, luck = re.match(
        r"Par was (\S+)\. .*? cost (.*?), and (.*?):", review.sum_text
    ).groups()
    gift = float(re.sub(r"[^\d.]", "", luck) or 0) * (-1 if "bad" in luck else 1)
    assert float(par) + (0 if "nothing" in cost else float(cost)) - gift == pytest.approx(total)


@pytest.mark.parametrize("options", [{}, {"hard": True, "everyday": True}, {"length": 4}])
def test_the_sum_holds_row_by_row_and_in_its_sentence(options):
    game, rng = open_game(**options), random.Random(5)
    for answer in rng.sample(words_where(game, game.listed), 2):
        rows = ordinary_game(rng, game, answer, options.get("hard", False))
        review = hintsmith.review(rows, **options)
        assert_sum(review, len(rows) if review.won else game.turns + 1)


def test_par_is_what_best_expects_whatever_the_opener():
    best = hintsmith.hint(everyday=True, **CLASSIC)
    for opener in ("salet", "fuzzy"):
        review = hintsmith.review([opener, "frame"], everyday=True, **CLASSIC)
        assert review.par == pytest.approx(best.expected_guesses, abs=1e-3)


def test_a_win_in_two_is_lucky():
    review = hintsmith.review("crane moist", date=None)
    assert (review.luck_word, review.rows[0].luck_word) == ("very lucky", "unlucky")
    assert review.share.endswith("very lucky")


def test_luck_by_hand_evens_out_over_the_answers():
    """BATCH first, then each of the others: Best takes 1, 2, 3 and a loss, which counts as 4."""
    words = ["batch", "hatch", "match", "patch"]
    reviews = [
        hintsmith.review(words[: min(n + 1, 3)], answer=answer, words=words, turns=3, lang="de")
        for n, answer in enumerate(words)
    ]
    assert [(review.par, review.luck_guesses) for review in reviews] == [
        (2.5, 1.5), (2.5, 0.5), (2.5, -0.5), (2.5, -1.5),
    ]  # fmt: skip
    assert reviews[3].sum_text == (
        "Par was 2.5. Your choices cost nothing, and bad luck cost 1.5: that makes 4, for a lost "
        "game counts as one more than its 3 turns."
    )


def test_a_thrown_last_guess_is_a_choice_and_no_bad_luck():
    review = hintsmith.review("salet flame fuzzy", answer="frame", turns=3, **CLASSIC)
    assert (review.rows[2].guesses_lost, review.rows[2].luck_guesses) == (1, 0)


def test_a_game_that_goes_on_and_one_with_a_word_that_we_lack():
    assert "so far, that points to" in hintsmith.review(["later:BYBYY"], **CLASSIC).sum_text
    review = hintsmith.review(["aeiou:YYBBB", "frame:GGGGG"], accepted=["aeiou"], **CLASSIC)
    assert_sum(review, 2)
    assert "no score for row 1" in review.sum_text


def match_rows(guesses, answers):
    return [
        (guess, [None if a in guesses[:n] else plain.colour(guess, a) for a in answers])
        for n, guess in enumerate(guesses)
    ]


def test_a_match_has_its_sum_and_its_grid():
    review = hintsmith.review(
        match_rows(["salet", "frame", "dolly"], ["frame", "dolly"]), **CLASSIC
    )
    assert_sum(review, 3)
    assert (
        review.grid
        == f"⬛🟨⬛🟨⬛\n🟩🟩🟩🟩🟩\n\n⬛⬛🟩⬛⬛\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n\n{review.share}"
    )


def test_a_guess_that_throws_a_match_away_scores_nothing():
    rows = match_rows(["crane", "arise"], ["frame", "dolly", "night", "vivid"])
    last = hintsmith.review(rows, turns=5, **CLASSIC).rows[1]
    assert (last.score, last.lesson[:36]) == (0, "In row 2, no guess could be spared. ")


def test_a_match_that_cannot_be_won_is_still_played_for_boards():
    guesses = ["salet", "flame", "fuzzy", "frame"]
    review = hintsmith.review(match_rows(guesses, ["frame", "dolly", "night"]), turns=4, **CLASSIC)
    assert [(row.score, row.best) for row in review.rows[2:]] == [(0, "frame"), (100, "frame")]
    assert_sum(review, 5)
