"""Playing on the NYT's page, whether the stand-in or a saved copy."""

import re

from playwright.sync_api import expect

REVEALED = re.compile("correct|present|absent")
FRAME_GAME = [
    ("First", "later"),
    ("Second", "sonic"),
    ("Third", "ready"),
    ("Third", "grape"),
    ("Third", "frame"),
]


def start(tab):
    """Get past the landing screen and the help dialog."""
    play = tab.page.get_by_test_id(re.compile("^(Play|Continue)$"))
    is_new = play.inner_text() == "Play"
    play.click()
    if is_new and getattr(tab.site, "help", True):
        tab.page.locator("dialog").get_by_role("button", name="Close").click()
        expect(tab.page.locator("dialog")).to_have_count(0)
    return tab


def row(tab, number):
    return tab.page.get_by_role("group", name=f"Row {number}", exact=True)


def expect_row(tab, number, word):
    tiles = row(tab, number).get_by_test_id("tile")
    expect(tiles.filter(has_text=re.compile(r"\S"))).to_have_text(list(word))


def wait_until_revealed(tab, number):
    last = row(tab, number).get_by_test_id("tile").last
    expect(last).to_have_attribute("data-state", REVEALED)
    expect(last).to_have_attribute("data-animation", "idle")


def erase(tab):
    for _ in range(5):
        tab.page.keyboard.press("Backspace")


def submit(tab, number):
    tab.page.keyboard.press("Enter")
    wait_until_revealed(tab, number)


def guess(tab, *words, first=1):
    """Type and enter words, as a player does without hints."""
    for number, word in enumerate(words, first):
        tab.page.keyboard.type(word)
        submit(tab, number)
