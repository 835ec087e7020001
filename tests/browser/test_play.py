"""The main job. With $HINTSMITH_SAVED_PAGE set, these run on a saved copy of the real page."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    FRAME_GAME,
    expect_row,
    guess,
    row,
    start,
    submit,
    wait_until_revealed,
)
from tests.browser.sites import ANSWERS


def test_the_frame_game_is_won_by_clicking_without_reading_the_answer(browser, nyt):
    tab = browser.open(nyt)
    expect(tab.status).to_have_text("Start the game to get hints.")
    start(tab)
    asked_by_the_game = [address for address in tab.requests if ANSWERS in address]

    for number, (button, word) in enumerate(FRAME_GAME, 1):
        assert tab.hint(button) == word
        expect_row(tab, number, word)
        expect(row(tab, number).locator("[data-state=tbd]")).to_have_count(5)
        submit(tab, number)

    expect(tab.status).to_contain_text("Solved in 5")
    assert "built-in" not in tab.markup()
    assert len(asked_by_the_game) == 1
    assert [address for address in tab.requests if ANSWERS in address] == asked_by_the_game


def test_a_hint_replaces_a_half_typed_row(browser, nyt):
    tab = start(browser.open(nyt))
    tab.page.keyboard.type("qui")
    expect_row(tab, 1, "qui")
    tab.press("First")
    expect_row(tab, 1, "later")


def test_a_click_during_the_flip_waits_for_the_row(browser, nyt):
    nyt.flip_ms = 400
    tab = start(browser.open(nyt))
    guess(tab, "later")
    tab.page.keyboard.type("sonic\n")
    tab.press("Third")
    expect(tab.status).to_contain_text("Waiting for the row")
    expect_row(tab, 3, "ready")


@pytest.mark.parametrize(("played", "hint"), [(["later"], "arose"), (["later", "sonic"], "ready")])
def test_a_click_just_after_a_reload_sees_the_saved_rows(browser, nyt, played, hint):
    tab = start(browser.open(nyt))
    guess(tab, *played)
    tab.page.reload()
    start(tab).press("Third")
    expect_row(tab, len(played) + 1, hint)


def test_enter_after_a_click_submits_and_does_not_press_again(browser, nyt):
    tab = start(browser.open(nyt))
    tab.page.locator("[data-key=q]").focus()  # as a closed dialog leaves it on its button
    tab.hint("Second")
    expect(tab.page.locator(":focus")).to_have_count(0)
    submit(tab, 1)
    expect(tab.status).to_contain_text("Pick a hint")
    expect_row(tab, 2, "")


def test_a_whole_game_by_keyboard_alone(browser, nyt):
    tab = start(browser.open(nyt))
    keyboard = tab.page.keyboard
    for number, (button, word) in enumerate(FRAME_GAME, 1):
        expect(tab.status).to_contain_text("Pick a hint")
        keyboard.press("Alt+Shift+Digit0")
        for _ in range(["First", "Second", "Third"].index(button)):
            keyboard.press("Tab")
        keyboard.press("Enter")
        expect_row(tab, number, word)
        expect(row(tab, number).locator("[data-state=tbd]")).to_have_count(5)
        keyboard.press("Enter")
        wait_until_revealed(tab, number)
    expect(tab.status).to_contain_text("Solved in 5")
