"""What belongs to a puzzle survives reloads and other tabs."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from tests.browser.general.clones import ADDRESS, Clone
from tests.browser.player import erase, guess, start, submit
from tests.browser.sites import NYT

TODAY = datetime.date.today().isoformat()


def reviewed(tab, requests):
    """The mode and the hinted rows with which the game is reviewed."""
    requests.clear()
    tab.open_review()
    tab.wait_until(lambda: any(each["type"] == "review" for each in requests))
    request = next(each for each in requests if each["type"] == "review")
    return request["hard"], request["hints"]


def hard_mode(tab, requests, rows):
    tab.hint("Second")
    return next(each["hard"] for each in reversed(requests) if len(each.get("rows", ())) == rows)


def test_hints_in_another_tab_leave_this_puzzle_s_alone(requests, stand_in):
    daily, archive = stand_in(help=False), stand_in(f"{NYT}/games/wordle/2023-03-14", help=False)
    daily.page.bring_to_front()
    for number, name in enumerate(["First", "Second"], 1):
        daily.hint(name)
        submit(daily, number)
    guess(daily, "frame", first=3)
    archive.page.bring_to_front()
    archive.hint("First")
    daily.page.bring_to_front()
    daily.page.reload()
    assert reviewed(start(daily), requests) == (False, [1, 2])


def test_a_puzzle_with_no_name_keeps_the_hint_on_its_empty_board(browser, requests):
    tab = browser.open(Clone(), ADDRESS)
    browser.activate(tab)
    word = tab.hint("First")
    tab.page.keyboard.press("Enter")
    tab.wait_until(lambda: any(f"{word}," in key for key in browser.stored()))
    tab.site.saved = (word, "frame")
    tab.page.reload()
    browser.activate(tab)
    assert reviewed(tab, requests) == (False, [1])


@pytest.mark.parametrize("storage", [2024, 2026])
def test_hard_mode_is_that_of_the_game_on_screen(requests, stand_in, storage):
    hard = stand_in(hard=True, storage=storage, help=False)
    guess(hard, "later")
    easy = stand_in(storage=storage, help=False)
    assert hard_mode(easy, requests, 1) is False
    hard.page.bring_to_front()
    assert set("aer") <= set(hard.hint("Second"))

    erase(hard)
    guess(hard, "frame", first=2)
    expect(hard.status).to_contain_text("Solved")
    hard.site.hard = False
    hard.page.reload()
    assert reviewed(start(hard), requests) == (True, [2])


def test_a_newer_record_of_another_account_does_not_decide_the_mode(browser, requests, stand_in):
    tab = stand_in(help=False)
    data = {"boardState": ["later"], "currentRowIndex": 1, "hardMode": True}
    other = json.dumps({"states": [{"printDate": TODAY, "timestamp": 4e9, "data": data}]})
    for kind in ("state", "settings"):
        tab.page.evaluate(f"(other) => localStorage['games-{kind}-wordleV2/1234'] = other", other)
    tab.page.reload()
    expect(tab.panel).to_be_visible()  # only a write that it sees can tell the accounts apart
    guess(start(tab), "later")
    assert hard_mode(tab, requests, 1) is False


def test_a_word_refused_in_one_tab_is_known_to_the_other(stand_in):
    one, other = (stand_in(refuses=("later", "alter"), help=False) for _ in range(2))
    for tab, word in [(one, "later"), (other, "alter")]:
        tab.page.bring_to_front()
        assert tab.hint("First") == word
        tab.page.keyboard.press("Enter")
        expect(tab.status).to_contain_text("The game refused")
    expect(one.open_sheet("Settings")).to_contain_text("Refused: LATER, ALTER")
