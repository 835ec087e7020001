"""One judge of a guess, and advice that a good player would give."""

import pytest

import hintsmith
from hintsmith.library.options import open_game
from tests import plain
from tests.coach.players import objections

DAY = {"date": "2026-08-01"}


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    "rows", ["audio:BBBYY", "crane:GGBBB", "stare:BBGYG", "raise:BBBBY towel:BBBGB"]
)
def test_the_check_objects_to_no_word_that_we_offer(rows, hard):
    found = objections(rows, hard=hard, everyday=True, **DAY)
    assert found
    assert not any(found.values())


def test_the_check_and_the_review_agree_on_a_slip():
    rows = ["later:BYBYY"]
    for word in ("raven", "bread", "crane", "brace", "shear"):
        row = hintsmith.review([*rows, word, "frame"], game="classic").rows[1]
        if not plain.fits(word, [("later", "BYBYY")]):
            assert bool(hintsmith.check(word, rows, game="classic").slips) == bool(row.lesson)


def test_a_word_that_hard_mode_refused_is_not_called_unlisted():
    check = hintsmith.check("moist", ["crane:BYBBB"], hard=True, rejected=["moist"])
    assert [slip.text for slip in check.slips] == [
        "Hard mode will refuse this. Row 1 showed that R is in the word."
    ]


@pytest.mark.parametrize("turns", [2, 6])
def test_a_rarer_word_costs_less_than_a_blunder_and_is_told_the_chances(turns):
    game = {"words": ["mover", "morel", "model", "fuzzy"], "answers": {"mover": 97, "morel": 3}}
    rarer, blunder = (
        hintsmith.review(["fuzzy", word], answer="mover", turns=turns, **game).rows[1]
        for word in ("morel", "fuzzy")
    )
    assert (rarer.score, blunder.score) == (53, pytest.approx(0, abs=3))
    assert "MOVER was the answer was 97%, against 3% for MOREL" in rarer.lesson


def test_the_last_turn_is_not_told_what_it_might_have_tested():
    words = "siren cloud bawdy catch match humph"
    lesson = hintsmith.review(words, answer="patch", game="classic").rows[5].lesson
    assert "chance that" in lesson
    assert not any(word in lesson for word in ("tiles", "test", "could leave"))


def test_no_praise_for_a_choice_among_three():
    review = hintsmith.review("salet glint flint", game="classic")
    assert review.rows[-1].before.all < 10
    assert "FLINT" not in review.lesson


@pytest.mark.parametrize("everyday", [False, True])
def test_a_hint_of_best_s_is_never_marked_down(everyday):
    for answer in ("drown", "vivid"):
        own = hintsmith.word(answer, everyday=everyday, **DAY).best_game
        words = [row.guess for row in own]
        alike = hintsmith.review(words, everyday=everyday, **DAY)
        assert (alike.score, alike.guesses_lost, alike.past_answers) == (100, 0, True)
        hinted = range(1, len(words) + 1)
        other = hintsmith.review(words, hints=hinted, everyday=not everyday, **DAY)
        assert {row.score for row in other.rows} == {100}


@pytest.mark.parametrize("options", [{"date": None}, {"game": "classic"}, {"length": 4}, DAY])
def test_rank_and_the_review_agree_on_an_opener_or_say_why_not(options):
    word, answer = ("idea", "fork") if "length" in options else ("adieu", "frame")
    opener = hintsmith.rank(word, **options).openers[0]
    lost = hintsmith.review([word, answer], **options).rows[0].guesses_lost
    if options == DAY:
        assert opener.text.endswith(f"A review does not, and puts its cost at {lost:.2f}.")
    else:
        assert opener.behind == pytest.approx(lost, abs=0.005)


def test_the_words_left_begin_with_well_known_ones():
    game = open_game()
    left = hintsmith.review("adieu story crank prawn", **DAY).rows[0].left
    assert [game.usage.size[game.lexicon.find(word)] for word in left] == [10] * 6
