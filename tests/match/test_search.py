import random
from collections import Counter
from itertools import compress

import numpy as np
import pytest

import hintsmith
from hintsmith.game.match import read_match
from hintsmith.lab.trials import drawn_answers
from hintsmith.library.options import open_game
from hintsmith.search.match.field import Field
from hintsmith.search.match.playouts import Playouts
from tests import plain
from tests.match.brute import best_play

FAMILIES = [
    "batch",
    "catch",
    "hatch",
    "latch",
    "match",
    "patch",
    "watch",
    "fight",
    "light",
    "might",
    "night",
    "right",
    "sight",
]
TESTS = ["blimp", "clomp", "frown", "swirl", "chant"]
WORDS = FAMILIES + TESTS


def whole_field(match):
    return Field(list(match.open.values()), match.start.legal, whole=True)


def small_match(seed):
    """Two or three boards after one row that tells little, with few turns to spare."""
    draws = random.Random(seed)
    listed = draws.sample(FAMILIES, 8)
    boards = draws.choice([2, 2, 3])
    answers, guess = draws.sample(listed, boards), draws.choice(TESTS)
    rows = [(guess, [plain.colour(guess, answer) for answer in answers])]
    odds = {word: draws.choice([1, 2, 8]) for word in listed} if seed % 2 else None
    turns = 1 + boards + draws.choice([0, 1, 1, 2, 3])
    return {"rows": rows, "words": WORDS, "answers": odds or listed, "turns": turns}


@pytest.mark.parametrize("seed", range(40))
def test_small_endgames_equal_a_brute_force(seed):
    match = small_match(seed)
    [(guess, patterns)], listed = match["rows"], match["answers"]
    boards = [[word for word in listed if plain.colour(guess, word) == p] for p in patterns]
    odds = listed if isinstance(listed, dict) else None
    best, each = best_play(boards, WORDS, match["turns"] - 1, odds)

    hint = hintsmith.hint(**match)
    assert hint.proved
    assert each[hint.word] == best
    assert (hint.win_chance, hint.expected_guesses) == pytest.approx(best, abs=2e-6)
    assert (hint.win_chance == 1) == (best[0] == 1)


def test_a_play_out_is_the_plain_one():
    game, answers = open_game(game="classic"), ["frame", "night", "dolly"]
    match = read_match(game, [], 3).play("salet", answers).play("corgi", answers)
    field, words = whole_field(match), game.lexicon.words
    guesses = field.shortlist(4)
    deals = field.drawn_deals(0, 60)

    def misses(guess, deal):
        left = {words[field.words[c]]: field.words[field.board == field.board[c]] for c in deal}
        count = 0
        while True:
            count += words[guess] not in left
            left = {
                answer: [w for w in rest if plain.colour(words[guess], words[w]) == seen]
                for answer, rest in left.items()
                if (seen := plain.colour(words[guess], answer)) != "GGGGG"
            }
            if not left:
                return count
            guess = min(
                (len(rest), field.rough_doubt[w], w) for rest in left.values() for w in rest
            )[2]

    found = Playouts(field, guesses).misses(np.arange(len(guesses)), deals)
    assert found.tolist() == [[misses(guess, deal) for deal in deals] for guess in guesses]
    assert len(np.unique(found)) > 2


def test_deals_follow_the_odds_and_their_answers_differ():
    game = open_game(words={"lemon": 1, "melon": 3, "apple": 4})
    field = whole_field(read_match(game, [], 2))
    drawn = Counter(map(tuple, field.words[field.drawn_deals(0, 4000)].tolist()))
    apple, lemon, melon = range(3)
    assert all(first != second for first, second in drawn)
    assert drawn[apple, melon] / drawn[lemon, melon] == pytest.approx(4, rel=0.05)


def test_a_known_word_is_played_at_once():
    rows = ["salet:BBBBB/BYBYB", "grape:BYBBB/BGGBG", "crake:BYBBB/BGGBG"]
    hint = hintsmith.hint([*rows, "brave:BYBBB/BGGBG"], game="classic")
    assert (hint.word, hint.board, hint.spoiler) == ("frame", 2, True)


def test_among_many_boards_a_coin_toss_beats_the_most_telling_word():
    game = open_game(game="classic")
    listed = list(compress(game.lexicon.words, game.listed))
    for answers in drawn_answers(listed, 32, 20, 0):
        match = read_match(game, [], 32).play("salet", answers)
        if min(len(position.candidates) for position in match.open.values()) == 2:
            break
    assert hintsmith.hint(match.rows, game="classic").chance >= 0.5


def test_one_board_s_word_is_no_other_s():
    words = ["batch", "catch", "blimp", "frown"]
    rows = ["frown:BBBBB/BBBBB", "blimp:GBBBB/BBBBB"]
    assert [each.word for each in hintsmith.candidates(rows, words=words)] == ["batch", "catch"]
    rows = [("frown", ["BBBBB", "?"]), ("blimp", ["GBBBB", "?"]), ("fight", ["BBBYY", "BBBYY"])]
    left = hintsmith.candidates(rows, words=[*words, "fight"], board=2)
    assert [each.word for each in left] == ["catch"]


@pytest.mark.parametrize(
    ("answers", "options"),
    [
        ("frame night dolly vivid", {"game": "classic"}),
        ("frame night", {"everyday": True}),
        ("planet bridge", {}),
        ("グラードン ピカチュウ", {"game": "pokemon"}),
        ("кошка мышка", {"words": ["кошка", "мышка", "мошка", "крыша"]}),
        ("frame night", {"game": "classic", "strategy": "entropy"}),
    ],
    ids=str,
)
def test_matches_are_won(answers, options):
    solution = hintsmith.solve(answers.split(), **options)
    assert solution.won
    assert {step.guess for step in solution.rows} >= set(answers.split())
    assert all(board.solved for board in solution.boards)


def test_thirty_two_boards_in_a_benchmark():
    result = hintsmith.bench(game="classic", boards=32, games=2, seed=3)
    assert (result.games, result.wins, result.opener) == (2, 2, "salet")
    assert 33 <= result.mean_guesses <= 35
