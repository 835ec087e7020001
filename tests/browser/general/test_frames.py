"""Games that are not simply the page: one inside a frame, and the NYT's "Wordle in 1"."""

import json

from playwright.sync_api import expect

from tests.browser.general.clones import ADDRESS, Clone

HOST = "https://arcade.test/"
IN_ONE = "https://www.nytimes.com/games/bonus/wordle-in-one/2026-08-30"
WORDS = [
    f"{start}{end}"
    for start in ("fr", "fl", "bl", "sh")
    for end in ["ame", "ack", "ock", "ush", "ink", "ank"]
]
LIST = f"<script>const words = {json.dumps([*WORDS, 'later'])}</script>"


def framed(browser, address):
    """A page with a game in a frame. The tab's panel is then the frame's."""
    game = Clone(html=LIST)
    around = f"<title>Arcade</title><iframe src={ADDRESS} width=1000 height=700></iframe>"
    tab = browser.open(lambda url: ("text/html", around) if url == address else game(url), address)
    return tab, tab.page.frame_locator("iframe")


def go_by(tab, frame):
    tab.panel = frame.locator("#hintsmith section")
    tab.status = tab.panel.get_by_role("status")


def expect_a_hint_there_alone(tab, frame):
    word = tab.hint("First")
    expect(frame.locator(".line").first).to_have_text(word)
    expect(tab.page.locator("#hintsmith section")).to_be_hidden()


def test_a_game_in_a_frame_of_the_same_site_gets_the_panel(browser):
    tab, frame = framed(browser, f"{ADDRESS}arcade")
    go_by(tab, frame)
    browser.activate(tab)
    expect_a_hint_there_alone(tab, frame)


def test_a_frame_from_another_site_gets_it_once_allowed(browser):
    tab, frame = framed(browser, HOST)
    browser.activate(tab)
    go_by(tab, frame)
    assert tab.panel.count() == 0

    browser.consent_to(f"{ADDRESS}*")
    popup = browser.own_page("popup", over=tab)
    popup.get_by_label("Show it in the frame from clone.test").check()
    expect_a_hint_there_alone(tab, frame)
    tab.wait_until(browser.remembered)
    tab.page.reload()
    expect_a_hint_there_alone(tab, frame)
    popup.get_by_label("Show it in the frame from clone.test").uncheck()
    tab.wait_until(lambda: not browser.remembered())


def in_one(browser, **traits):
    page = Clone(html=LIST, turns=2, **traits).page()
    return browser.open(lambda url: ("text/html", page) if url == IN_ONE else None, IN_ONE)


def test_wordle_in_1_gets_a_word_for_its_only_guess(browser, requests):
    tab = in_one(browser, saved=("flame",))
    assert tab.hint("Best") == "frame"
    assert (requests[-1]["turns"], requests[-1]["repeats"]) == (2, "usual")


def test_wordle_in_1_is_declined_if_its_given_rows_are_not_found(browser):
    expect(in_one(browser).status).to_contain_text("given rows could not be found")
