import pytest

import hintsmith
from hintsmith.library.options import open_game
from tests import plain

ATCH = ["siren:BBBBB", "cloud:YBBBB", "bawdy:BGBBB", "catch:BGGGG"]
FRAME = ["later:BYBYY", "sonic:BBBBB", "ready:YYGBB", "grape:BGGBG", "frame:GGGGG"]


def test_words_left_before_and_after():
    review = hintsmith.review(FRAME, game="classic")
    assert review.won
    assert [row.before.all for row in review.rows] == [2315, 47, 26, 7, 3]
    assert [row.after.all for row in review.rows] == [47, 26, 7, 3, 1]


def test_skill_and_luck_by_hand():
    """Three words, two turns. A test word takes 2 guesses. MATCH takes 1, 2, or 2 and a loss."""
    lost = hintsmith.review([*ATCH, "match:BGGGG", "hatch:BGGGG"], game="classic")
    assert lost.rows[4].skill == pytest.approx(2 / 3, abs=1e-3)
    assert [row.luck for row in lost.rows[4:]] == [33.3, 25.0]
    assert (lost.rows[4].guesses_lost, lost.rows[4].risk, lost.rows[4].score) == (0, 0.3333, 33)
    assert lost.rows[4].lesson_code == "lookalikes"
    assert "PATCH and HATCH" in lost.rows[4].lesson
    assert (lost.answer, lost.best_game) == (None, ())
    assert lost.share.startswith("Hintsmith X/6")


def test_a_mean_does_not_depend_on_the_python_version():
    """The built-in sum gives 46.0 before Python 3.12, so helper and engine would differ."""
    review = hintsmith.review(["later", "sonic", "dumpy", "vivid"], game="classic")
    assert ([row.luck for row in review.rows], review.luck) == ([4.2, 79.6, 50, 50], 45.9)


def test_equal_guesses_score_equally():
    rows = [
        hintsmith.review([*ATCH, row], game="classic").rows[-1]
        for row in ("ample:YYBBB", "empty:BYBYB", "match:GGGGG", "patch:BGGGG")
    ]
    assert rows[0].skill == rows[1].skill == 0
    assert [rows[0].best, rows[1].best] == ["ample", "empty"]
    assert rows[2].skill == rows[3].skill > 0
    assert rows[2].luck > 50 > rows[3].luck


@pytest.mark.parametrize(
    ("hints", "said"),
    [([], "· no hint used ·"), ([2, 4], "· a hint on 2 rows ·"), (None, "5/6 · ")],
)
def test_the_share_line_is_honest_and_holds_no_words(hints, said):
    review = hintsmith.review(FRAME, hints=hints, game="classic")
    assert said in review.share
    assert ("hint " in review.share) == (hints is not None)
    assert not any(w in review.share.lower() for row in review.rows for w in (row.guess, row.best))


def test_a_share_text_gives_the_review_of_its_rows():
    share = "Wordle 1,778 2/6*\n\n⬛🟨⬛🟨🟨\n🟩🟩🟩🟩🟩"
    rows = hintsmith.review(["later:BYBYY", "frame:GGGGG"], hard=True, date="2026-05-02")
    assert hintsmith.review("LATER FRAME", share=share) == rows
    assert hintsmith.review(share=f"{share}\nlater\nframe") == rows
    with pytest.raises(hintsmith.InputError, match="2 rows, so give that many words"):
        hintsmith.review(["later"], share=share)
    with pytest.raises(hintsmith.NoFitError, match="Rows 1 and 2 contradict"):
        hintsmith.review(["sonic", "frame"], share=share)


def test_a_guess_that_is_not_in_the_list_is_left_unjudged():
    review = hintsmith.review(["aeiou:YYBBB", "frame:GGGGG"], game="classic", accepted=["aeiou"])
    assert [row.skill is None for row in review.rows] == [True, False]


def test_words_alone_are_enough():
    review = hintsmith.review("LATER, sonic, ready, grape, frame", game="classic")
    assert review == hintsmith.review(FRAME, game="classic")
    assert hintsmith.review(["later,sonic", "ready:YYGBB", "grape frame"], game="classic") == review
    assert review.rows[3].left == ("frame", "brake", "brave")
    assert (review.rows[4].guesses_lost, review.rows[4].risk) == (0.333, 0.3333)
    played = hintsmith.solve("frame", game="classic").rows
    assert [row.guess for row in review.best_game] == [row.guess for row in played]


def test_a_lost_game_takes_its_answer():
    review = hintsmith.review("siren cloud bawdy catch match hatch", answer="Patch", game="classic")
    assert (review.won, review.best_game[-1].guess) == (False, "patch")
    assert review.rows[-1].pattern == "BGGGG"


@pytest.mark.parametrize(
    ("rows", "answer", "cause"),
    [
        ("later frames", None, "FRAMES has 6 letters"),
        ("later", "frames", "FRAMES has 6 letters"),
        ("later sonic:BBBBB", None, "give the answer"),
        ("frame later frame", None, "Row 1 won"),
        ("later:BYBYY", "sonic", "row 1 should be BBBBB"),
        ("later", "zzzzz", "ZZZZZ is not in the word list"),
        ("later fr4me", None, "letters only"),
        ("later", "", "letters only"),
    ],
)
def test_words_that_make_no_game_say_why(rows, answer, cause):
    with pytest.raises(hintsmith.HintsmithError, match=cause):
        hintsmith.review(rows, answer=answer)


def test_past_answers_count_against_a_guess_only_on_request():
    words, day = "adieu story crank brawn prawn", "2026-08-01"
    assert hintsmith.review(words, date=day).rows[3].guesses_lost == 0
    assert hintsmith.review(words, date=day, past_answers=True).rows[3].guesses_lost > 0.8


def test_a_word_that_best_owes_to_past_answers_is_not_marked_down():
    """DROWN is the one of its family that had not been the answer."""
    words, day = "slate irony drown", "2026-08-01"
    blind = hintsmith.review(words, date=day, past_answers=False).rows[2]
    assert blind.score < 85 < hintsmith.review(words, date=day).rows[2].score


def test_the_grid_is_the_game_s_own_text_with_our_line():
    review = hintsmith.review("later frame", date="2026-05-02", hard=True)
    assert review.grid == f"Wordle 1,778 2/6*\n\n⬛🟨⬛🟨🟨\n🟩🟩🟩🟩🟩\n\n{review.share}"
    assert hintsmith.review("later frame", share=review.grid) == review
    assert hintsmith.review("frame", date=None).grid.startswith("Wordle 1/6\n")
    assert hintsmith.review("frame", game="classic").grid.startswith("🟩")


def test_a_friend_s_grid_and_the_answer():
    grid = "Wordle 1,778 4/6\n\n⬛🟨⬛🟨🟨\n⬛🟩🟩⬛🟩\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩"
    review = hintsmith.review(share=grid, answer="frame")
    assert (review.won, review.score, review.lesson_code) == (True, None, "grid_only")
    assert review.grid.startswith(grid)
    assert review.best_game[-1].guess == "frame"
    for row in review.rows:
        words = [w for w in open_game().lexicon.words if plain.colour(w, "frame") == row.pattern]
        assert row.could_be_count == len(words)
        assert set() < set(row.could_be) <= set(words)
    with pytest.raises(hintsmith.NoFitError, match="no accepted word gets the colours of row"):
        hintsmith.review(share=grid, answer="fjord")
    with pytest.raises(hintsmith.InputError, match="give just the answer"):
        hintsmith.review(share=grid)


def test_no_word_unfit_to_print_is_named_among_those_left():
    review = hintsmith.review("batch", answer="botch", game="dictionary")
    assert (review.rows[0].after.all, review.rows[0].left) == (3, ("botch", "butch"))
