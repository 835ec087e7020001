"""A game is read right at every moment, whatever its layout, colours and way of taking keys."""

import pytest

from tests.browser.general.adapter import Watched
from tests.browser.general.clones import TRAITS
from tests.plain import colour


@pytest.mark.parametrize("trait", TRAITS)
def test_every_board_that_is_trusted_is_the_true_one(browser, trait):
    clone = TRAITS[trait]
    game = Watched(browser, clone)
    assert game.type(clone.answer[:2])
    board = game.play(*clone.guesses)["board"]

    rows = [[guess, colour(guess, clone.answer)] for guess in clone.guesses]
    assert game.trusted() == [rows[:count] for count in range(len(rows) + 1)]
    assert (board["length"], board["turns"]) == (len(clone.answer), clone.turns)
    assert not game.tab.errors
