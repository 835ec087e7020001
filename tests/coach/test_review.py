import pytest

import hintsmith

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
    assert lost.rows[4].skill == pytest.approx(5 / 3 + 6 / 3 - 2, abs=1e-3)
    assert [row.luck for row in lost.rows[4:]] == [33.3, 25.0]
    assert "MATCH in row 5" in lost.lesson
    assert lost.share.startswith("Hintsmith X/6")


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
    review = hintsmith.review(["aeiou:YYBBB", "frame:GGGGG"], game="classic")
    assert [row.skill is None for row in review.rows] == [True, False]


def test_an_answer_that_is_not_in_the_list_is_named():
    with pytest.raises(hintsmith.NoFitError, match="ZZZZZ, is not in this word list"):
        hintsmith.review(["zzzzz:GGGGG"])
