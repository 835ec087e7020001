"""Several boards are read as one match, or not at all."""

import pytest

from tests.browser.general.adapter import Watched
from tests.browser.general.matches import FOUR, MATCHES, Match


@pytest.mark.parametrize("trait", MATCHES)
def test_every_match_that_is_trusted_is_the_true_one(browser, trait):
    match = MATCHES[trait]
    game = Watched(browser, match)
    reading = game.play(*match.guesses)
    turns = range(len(match.guesses) + 1)
    assert game.trusted() == [match.rows(match.guesses[:count]) for count in turns]
    board = reading["board"]
    assert (reading["state"], board["typed"]) == ("ready", "")
    assert (board["boards"], board["turns"]) == (len(match.answers), match.turns)
    assert not game.tab.errors


def test_a_saved_match_keeps_its_turns_though_solved_boards_are_hidden(browser):
    match = Match(saved=("later", "frame"), solved="hidden", grows=True, ghosts=True)
    board = Watched(browser, match).until("true")["board"]
    assert board["rows"] == [[guess, patterns[1:]] for guess, patterns in match.rows(match.saved)]
    assert (board["boards"], board["turns"], board["typed"]) == (3, 9, "")


def test_two_boards_with_no_gap_part_as_soon_as_they_show_letters(browser):
    match = Match(answers=FOUR[:2], turns=7, layout="shared", css=".gap { display: none }")
    game = Watched(browser, match)
    game.page.keyboard.type("later\n")
    assert game.until("reading.board.rows.length")["board"]["rows"] == match.rows(["later"])


def test_the_answers_on_an_end_screen_are_not_read(browser):
    match = Match(saved=("later", "sonic", "dusky", "humid", "vouch"), turns=5)
    game = Watched(browser, match)
    assert game.until("true")["board"]["rows"] == match.rows(match.saved)
    assert not any(answer in str(game.page.evaluate("reading")) for answer in FOUR)


def test_boards_that_show_different_letters_get_no_hint(browser):
    game = Watched(browser, Match(echoes=False))
    game.page.keyboard.type("la")
    assert "do not show the same guesses" in game.until("reading.why")["why"]


def test_more_boards_than_the_limit_are_declined(browser):
    reading = Watched(browser, Match(answers=FOUR * 9, grows=True)).until("true")
    assert reading == {"state": "unsure", "why": "This game has more than 32 boards."}
