"""Games with their own rules for repeated letters."""

import random

import numpy as np
import pytest

import hintsmith
from hintsmith.errors import InputError, NoFitError
from hintsmith.game.wordlist import WordList
from hintsmith.library.options import open_game, open_position
from hintsmith.rules.patterns import colour, pattern_text
from hintsmith.rules.repeats import REPEATS
from hintsmith.sources.embedded import english_list

WORDS = english_list(5).words.tolist()[::15]
LIST = WordList(tuple(WORDS))

# As such games are written: where a letter shows green, and else it is yellow if it is there.
GREEN_IF = {
    "every": lambda letter, at, answer: answer[at] == letter,
    "single": lambda letter, at, answer: answer[at] == letter and answer.count(letter) == 1,
    "first": lambda letter, at, answer: answer.find(letter) == at,
    "last": lambda letter, at, answer: answer.rfind(letter) == at,
}
each_rule = pytest.mark.parametrize("rule", GREEN_IF)


def shown(rule, guess, answer):
    return "".join(
        "G" if GREEN_IF[rule](letter, at, answer) else "Y" if letter in answer else "B"
        for at, letter in enumerate(guess)
    )


@each_rule
def test_the_plain_rule_and_the_kernel_colour_as_the_game_does(rule):
    lexicon = open_game(words=LIST, repeats=rule).lexicon
    some, every = np.arange(0, len(lexicon), 40), np.arange(len(lexicon))
    codes = lexicon.patterns(every, some)
    assert np.array_equal(lexicon.kernel.by_answer(some, every), codes.T)
    for guess, row in zip(lexicon.words[::5], codes[::5].tolist(), strict=True):
        for answer, code in zip(lexicon.words[::40], row, strict=True):
            wanted = "GGGGG" if guess == answer else shown(rule, guess, answer)
            assert pattern_text(code, 5) == colour(guess, answer, REPEATS[rule]) == wanted


@each_rule
def test_the_candidates_are_the_words_that_give_the_rows(rule):
    draw = random.Random(rule)
    for _ in range(30):
        answer, *guesses = draw.sample(WORDS, 3)
        rows = [(guess, shown(rule, guess, answer)) for guess in guesses]
        fitting = {w for w in WORDS if all(shown(rule, g, w) == p for g, p in rows)}
        found = hintsmith.candidates(rows, words=LIST, repeats=rule)
        assert {each.word for each in found} == fitting - set(guesses)


@each_rule
def test_200_games_reach_no_dead_end_though_the_rule_is_not_told(rule):
    noticed = 0
    for answer in random.Random(1).sample(WORDS, 200):
        rows, word = [], None
        while word != answer:
            hint = hintsmith.hint(rows, "third", words=LIST, turns=20)
            word = hint.word
            rows.append((word, shown(rule, word, answer)))
        noticed += hint.repeats != "usual"
        assert open_position(rows, words=LIST, turns=20).fitting.size
    assert noticed >= 5


def test_best_the_check_and_the_review_go_on_under_the_rule():
    rows = [("geese", "BYYGG")]
    best = hintsmith.hint(rows, game="english")
    assert (best.repeats, best.win_chance > 0.99) == ("every", True)
    assert hintsmith.check("those", rows, game="english").slips == ()
    review = hintsmith.review([*rows, ("those", "GGGGG")], game="english")
    assert [row.after.all for row in review.rows] == [best.remaining.all, 1]


def test_a_match_goes_on_under_the_rule():
    rows = [("geese", ["BYYGG", "BBBBB"])]
    assert hintsmith.hint(rows, game="english", boards=2).repeats == "every"
    with pytest.raises(NoFitError, match="Board 1"):
        hintsmith.hint(rows, boards=2)


def test_a_winning_row_that_lacks_some_greens_is_a_win():
    assert open_position([("sleek", "GGYYG")], game="english", repeats="single").board.won


def test_a_remembered_rule_gives_way_to_one_that_fits():
    rows = [("geese", "BBBGG")]
    assert (
        hintsmith.hint(rows, "third", game="english", repeats=["every", "any"]).repeats == "usual"
    )


@pytest.mark.parametrize("how", [{}, {"game": "english", "repeats": "usual"}])
def test_a_known_rule_is_kept(how):
    with pytest.raises(NoFitError):
        hintsmith.hint([("geese", "BYYGG")], "third", **how)


def test_an_unknown_rule_is_named():
    with pytest.raises(InputError, match="no rule 'twice'"):
        hintsmith.hint(repeats="twice")
