from itertools import islice

import pytest

import hintsmith
from hintsmith.game.match import read_match
from hintsmith.library.options import open_game
from hintsmith.search.effort import QUICK
from hintsmith.search.match.choice import weigh
from tests.match.brute import best_play
from tests.match.lookalikes import lookalike_matches, plain_problem


@pytest.mark.parametrize(
    "rows",
    [
        "slate:BYYYB/BBYYB death:BBYYG/BBYYG layer:GGBBB/BGBBB",
        "slate:BBYYB/BBBBY sloop:BBBBY/BBYBB nurse:BBBBB/BBYBY",
        "salet:BBGBB/BYBYB flame:BYBBB/GBGGG",
    ],
)
def test_a_sure_win_among_lookalikes_is_proved(rows):
    hint = hintsmith.hint(rows.split(), game="classic")
    assert (hint.win_chance, hint.proved) == (1, True)


def test_every_test_word_is_weighed():
    rows = ["slate:BYYYB/BBYYB", "death:BBYYG/BBYYG", "layer:GGBBB/BGBBB"]
    match = read_match(open_game(game="classic"), rows, 2)
    found = weigh(match, QUICK)
    outlook = found.outlooks[found.word]
    best, _ = best_play(*plain_problem(match))
    assert (outlook.win_chance, outlook.expected_guesses) == pytest.approx(best)


@pytest.mark.parametrize("game", ["classic", "english"])
def test_small_matches_are_searched_exactly(game):
    found = [weigh(m, QUICK) for m in islice(lookalike_matches(open_game(game=game), 1), 15)]
    assert sum(each.outlooks[each.word].proved for each in found) >= 14


def test_a_word_is_not_proved_if_a_withheld_one_does_better():
    rows = ["slate:BBYBB/BBBBY", "today:BBBYG/BBYBB", "cumin:BBBBY/BBBBB"]
    hint = hintsmith.hint(rows, game="classic")
    withheld = hintsmith.hint(rows, game="classic", opening=["slate", "today", "cumin", "fanny"])
    assert hint.word != withheld.word
    assert withheld.expected_guesses < hint.expected_guesses
    assert not hint.proved
