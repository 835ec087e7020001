import random

import numpy as np
import pytest
from hypothesis import given

import hintsmith
from hintsmith.game.lexicon import Lexicon
from hintsmith.library.options import open_position
from hintsmith.rules.patterns import pattern_text
from tests import plain
from tests.support import cases


def words_of(position, indices):
    return [position.lexicon.words[index] for index in indices]


@pytest.mark.parametrize("case", cases("filter"))
def test_filter_cases(case):
    left = hintsmith.candidates(case["input"]["rows"], words=case["input"]["words"])
    assert [each.word for each in left] == sorted(case["expected"]["candidates"])


@pytest.mark.parametrize("case", cases("answer_not_in_list"))
def test_answers_outside_the_list_stay_possible(case):
    left = hintsmith.candidates(case["input"]["rows"])
    assert sorted(each.word for each in left) == case["expected"]["left_14855"]
    assert all(each.chance > 0 for each in left)
    assert hintsmith.hint(case["input"]["rows"], "third").word in case["expected"]["left_14855"]


@given(plain.small_games())
def test_vectorised_rules_agree_with_plain_ones(game):
    words, _, rows = game
    guesses = [guess for guess, _ in rows]
    position = open_position(rows, words=words, length=len(words[0]), hard=True, accepted=guesses)
    assert words_of(position, position.candidates) == [w for w in words if plain.fits(w, rows)]
    legal = [w for w in words if plain.legal_in_hard_mode(w, rows)]
    assert words_of(position, np.flatnonzero(position.legal)) == legal


@given(plain.small_games())
def test_a_guess_s_groups_are_what_playing_it_leaves(game):
    words, answer, _ = game
    position = open_position(words=words, length=len(answer))
    for guess in (words[0], answer[::-1]):  # the second need not be a word
        groups, after = position.groups(guess), position.play(guess, answer)
        assert {p: words_of(position, group) for p, group in groups.items()} == {
            p: [word for word in words if plain.colour(guess, word) == p]
            for p in {plain.colour(guess, word) for word in words}
        }
        assert after.board.rows == ((guess, plain.colour(guess, answer)),)
        assert after.candidates.tolist() == groups[plain.colour(guess, answer)]


@given(plain.small_games())
def test_vectorised_patterns_agree_with_plain_ones(game):
    words, length = game[0], len(game[1])
    every = np.arange(len(words))
    codes = Lexicon(words, length).patterns(every, every).tolist()
    assert [[pattern_text(code, length) for code in row] for row in codes] == [
        [plain.colour(guess, answer) for answer in words] for guess in words
    ]


@pytest.mark.parametrize("count", [3, 300])
def test_patterns_in_an_alphabet_of_hundreds(count):
    rng = random.Random(0)
    letters = [chr(0x4E00 + number) for number in range(400)]
    words = sorted({"".join(rng.choices(letters[:2] * 200 + letters, k=4)) for _ in range(400)})
    kernel, some, every = Lexicon(words, 4).kernel, np.arange(count), np.arange(len(words))
    for guesses, answers in [(some, every), (every, some)]:
        codes = kernel.patterns(guesses, answers)
        assert (codes == kernel.by_answer(answers, guesses).T).all()
        assert [[pattern_text(code, 4) for code in row] for row in codes[::7].tolist()] == [
            [plain.colour(words[g], words[a]) for a in answers] for g in guesses[::7]
        ]


def test_when_no_answer_fits_the_accepted_words_take_over():
    hint = hintsmith.hint(["slate:BBGBB", "round:BYYGB"], "third", game="classic")
    assert hint.word == "guano"
    assert "None of the game's answers fits" in hint.note


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["later:BYBYY", "cat:BBB"], "CAT has 3 letters"),
        (["frame:GGGGG", "later:BYBYY"], "Row 1 won"),
        (["later:BYBYY"] * 7, "7 rows, but the game has 6"),
        (["later:BYBYY"] * 6, "game is over"),
        (["frame:GGGGG"], "already won"),
    ],
)
def test_a_board_with_no_move_says_why(rows, cause):
    with pytest.raises(hintsmith.InputError, match=cause):
        hintsmith.hint(rows, "third")


def test_rows_in_another_script_get_no_english_hint():
    with pytest.raises(hintsmith.InputError, match="СЛОВО is not in the alphabet"):
        hintsmith.hint(["слово:BBBBB"], "third")
    assert hintsmith.hint(["fuzzy:BBBBB"], "third", words=["apple"]).word == "apple"
