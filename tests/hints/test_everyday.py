"""Words that people know, and none that would offend them."""

import pytest

import hintsmith
from hintsmith.hints.best import best
from hintsmith.library.options import open_game, open_position
from hintsmith.search.judge import judge
from tests.plain import colour, real_boards

DAY = {"date": "2026-08-01"}


def is_everyday(word):
    game = open_game(**DAY)
    return game.everyday[game.lexicon.find(word)]


@pytest.mark.parametrize("hard", [False, True])
def test_best_and_its_alternatives_keep_to_everyday_words(hard):
    changed = 0
    for _, position in real_boards(60, seed=2, hard=hard, everyday=True, **DAY):
        hint, free = best(position), hintsmith.hint(position.board.rows, hard=hard, **DAY)
        assert len(position.candidates) > 400 or hint.win_chance > free.win_chance - 0.0041
        if is_everyday(hint.word):
            assert all(is_everyday(each.word) for each in hint.alternatives)
        else:
            assert hint.word == free.word
        changed += hint.word != free.word
    assert changed


def test_a_word_that_scowl_overrates_is_not_everyday():
    assert [is_everyday(word) for word in ("curse", "curst", "aline")] == [True, False, False]


def test_the_opener_is_an_everyday_word():
    free, hint = hintsmith.hint(**DAY), hintsmith.hint(everyday=True, **DAY)
    assert not all(is_everyday(each.word) for each in (free, *free.alternatives))
    assert all(is_everyday(each.word) for each in (hint, *hint.alternatives))


def test_a_rare_word_is_played_when_only_it_can_be_the_answer():
    rows = [(word, colour(word, "zoppo")) for word in ("hippo", "zonal")]
    assert hintsmith.hint(rows, everyday=True).word == "zoppo"


@pytest.mark.parametrize(("turns", "rare"), [(2, True), (6, False)])
def test_a_rare_word_is_played_when_only_it_keeps_the_win(turns, rare):
    answers = ["batch", "hatch", "match", "patch"]
    game = {"words": [*answers, "bumph"], "answers": answers, "turns": turns}
    assert hintsmith.hint(**game).word == "bumph"
    assert (hintsmith.hint(everyday=True, **game).word == "bumph") == rare


def test_a_rare_word_that_was_played_is_still_weighed():
    position = open_position(["crane:BYBBY"], everyday=True, **DAY)
    verdict = judge(position, position.lexicon.find("qajaq"))
    assert is_everyday(position.lexicon.words[verdict.best_word])
    assert verdict.played.expected_guesses > verdict.best.expected_guesses + 0.5


@pytest.mark.parametrize("how", [{}, {"kind": "third"}, {"strategy": "entropy"}], ids=str)
def test_an_obscenity_is_suggested_only_when_nothing_else_fits(how):
    words = ["bitch", "ditch", "hitch", "about", "other", "which"]
    game = {"words": words, "answers": {"bitch": 3, "ditch": 1}, "lang": "en"}
    assert hintsmith.hint(**game, **how).word != "bitch"
    assert hintsmith.hint(["ditch:BGGGG"], **game, **how).word == "bitch"
    assert [each.word for each in hintsmith.candidates(limit=1, **game)] == ["ditch"]


def test_words_that_the_nyt_took_off_are_not_favourites():
    chances = {each.word: each.chance for each in hintsmith.candidates(["shave:GBGGG"], **DAY)}
    assert chances["slave"] < chances["suave"] / 100
