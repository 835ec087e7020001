"""Whole games through the real extension and helper, on pages that it has no adapter for."""

import json

import pytest
from playwright.sync_api import expect

from hintsmith.sources.embedded import english_list
from tests.browser.general.clones import ADDRESS, CYRILLIC, Clone, palette
from tests.browser.general.matches import FOUR, Match
from tests.browser.general.test_words import RUSSIAN

SIXES = [*english_list(6).words.tolist()[::40], "planet"]


def with_words(words, **traits):
    return Clone(html=f"<script>const words = {json.dumps(words)}</script>", **traits)


@pytest.mark.parametrize(
    "clone",
    [
        with_words(SIXES, answer="planet", layout="table", listens="keyup", revealMs=10),
        with_words(RUSSIAN, **CYRILLIC, listens="click", capitals=True),
    ],
    ids=["six letters", "Cyrillic"],
)
def test_a_game_is_won_by_clicking(browser, clone):
    tab = browser.open(clone, ADDRESS)
    browser.activate(tab)
    for _ in range(clone.turns):
        expect(tab.status).to_contain_text("Pick a hint")
        word = tab.hint("Best")
        tab.page.keyboard.press("Enter")
        if word == clone.answer:
            break
    expect(tab.status).to_contain_text("Solved")
    assert "built-in" not in tab.markup()


def test_a_match_is_won_by_clicking(browser):
    words = json.dumps([*english_list(5).words.tolist()[::100], *FOUR])
    match = Match(html=f"<script>const words = {words}</script>", solved="hidden", ghosts=True)
    tab = browser.open(match, ADDRESS)
    browser.activate(tab)
    played = set()
    while not played >= set(FOUR):
        expect(tab.status).to_contain_text("Pick a hint")
        played.add(tab.hint("Best"))
        tab.page.keyboard.press("Enter")
    expect(tab.status).to_contain_text("All 4 solved")


def test_a_word_that_the_page_took_is_no_bar_to_a_hint(browser):
    tab = browser.open(Clone(saved=("adeiu",)), ADDRESS)
    browser.activate(tab)
    assert len(tab.hint("Third")) == 5


def test_a_board_in_doubt_gets_no_hint(browser):
    tab = browser.open(Clone(css=palette("#888", "#a3f", "#f39"), saved=("later",)), ADDRESS)
    browser.activate(tab)
    tab.press("Best")
    expect(tab.status).to_contain_text("not clear what this page’s colours mean")
    expect(tab.page.locator(".line").nth(1)).to_have_text("")
