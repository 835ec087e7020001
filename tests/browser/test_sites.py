"""Other sites and misread boards: the invitation, corrections, and a site's own words."""

import json

from playwright.sync_api import expect

from tests.browser.harness import EXTENSION
from tests.browser.player import FRAME_GAME, expect_row, guess, start
from tests.browser.sites import DAILY, StandIn

CLONE = "https://clone.example/games/today"


def blank_page(address):
    return "text/html", "<!doctype html><title>Notes</title><p>No game here."


def add_row(tab, word, pattern):
    sheet = tab.panel.locator(".sheet")
    sheet.get_by_label("A guess to add").fill(word)
    tab.page.keyboard.press("Enter")
    tiles = sheet.get_by_role("group").last.locator(".tile")
    expect(tiles).to_have_text(list(word.upper()))
    for place, mark in enumerate(pattern):
        for _ in range("BYG".index(mark)):
            tiles.nth(place).click()


def choose_file(tab, name, content):
    picker = tab.panel.locator("input[type=file]")
    picker.set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_an_install_gets_no_site_but_the_nyt_s_game(browser):
    granted = browser.inside.evaluate("chrome.permissions.getAll()")
    assert {origin.split("/")[2] for origin in granted["origins"]} == {"www.nytimes.com"}
    assert "host_permissions" not in json.loads((EXTENSION / "manifest.json").read_bytes())


def test_another_site_waits_for_the_toolbar_and_can_be_remembered(browser, requests):
    tab = start(browser.open(StandIn(help=False), CLONE))
    guess(tab, "later")
    assert (tab.panel.count(), requests) == (0, [])
    browser.activate(tab)
    word = tab.hint("Second")
    expect_row(tab, 2, word)

    browser.consent_to("https://clone.example/*")
    popup = browser.own_page("popup", over=tab)
    popup.get_by_label("Always show it on clone.example").check()
    tab.wait_until(browser.remembered)
    tab.page.reload()
    assert start(tab).hint("Second") == word

    browser.own_page("options").get_by_role("button", name="Forget https://clone.example").click()
    tab.wait_until(lambda: not browser.remembered())


def test_a_redesigned_nyt_page_is_read_by_its_colours(browser, requests):
    tab = start(browser.open(StandIn(scrambled=True, help=False), DAILY))
    for name, word in FRAME_GAME[:3]:
        expect(tab.status).to_contain_text("Pick a hint")
        assert tab.hint(name) == word
        tab.page.keyboard.press("Enter")
    assert requests[-1]["game"] == "nyt"
    assert requests[-1]["date"]


def test_a_colour_can_be_corrected(stand_in):
    tab = stand_in()
    guess(tab, "later", "sonic")
    sheet = tab.open_sheet("Board")
    first = sheet.get_by_role("group", name="Guess 1").get_by_role("button")
    expect(first.nth(1)).to_have_accessible_name("A, elsewhere")
    first.nth(1).click()
    expect(first.nth(1)).to_have_accessible_name("A, in place")
    expect(tab.panel).to_contain_text("Going by your corrections.")
    assert tab.hint("Third")[1] == "a"

    for letter in "SONIC":
        sheet.get_by_role("button", name=f"{letter}, not in the word").click()
    expect(tab.status).to_contain_text("Rows 1 and 2 contradict each other")
    tab.press("Go by the page again")
    assert tab.hint("Third") == "ready"


def test_rows_can_be_entered_by_hand_where_no_board_is_found(browser):
    tab = browser.open(blank_page, CLONE)
    browser.activate(tab)
    tab.press("Third")
    sheet = tab.open_sheet("Enter rows by hand")
    add_row(tab, "later", "BYBYY")
    sheet.get_by_label("A guess to add").fill("so")
    tab.press("Add")
    expect(sheet.get_by_role("alert")).to_have_text("A row has 5 letters.")
    add_row(tab, "sonic", "BBBBB")
    assert tab.hint("Third") == "ready"
    expect(tab.status).to_contain_text("type it yourself")


def test_a_site_keeps_its_own_word_file(stand_in):
    tab = stand_in()
    sheet = tab.open_sheet("Settings")
    choose_file(tab, "empty.txt", b"\r\n")
    expect(sheet.get_by_role("alert")).to_contain_text("no words")
    choose_file(tab, "mine.txt", "FRAME\r\nBlame\r\nflame\r\nsix\r\n".encode("utf-16"))
    expect(sheet).to_contain_text("mine.txt, 4 words")

    tab.page.reload()
    assert start(tab).hint("Third") in {"frame", "blame", "flame"}
    expect(tab.panel).to_contain_text("Words come from mine.txt.")
    tab.open_sheet("Settings").get_by_role("button", name="Remove").click()
    tab.press("First")
    expect_row(tab, 1, "later")


def test_a_site_s_language_decides_how_letters_fold(browser):
    tab = browser.open(blank_page, CLONE)
    browser.activate(tab)
    tab.open_sheet("Settings").get_by_label("language").select_option("ru")
    tab.open_sheet("Board")
    add_row(tab, "полет", "GGGBG")
    expect(tab.status).to_contain_text("No word list in this language")

    tab.open_sheet("Choose a word file")
    choose_file(tab, "слова.txt", "полёт\nполит\nкнига\n".encode())
    expect(tab.panel).to_contain_text("слова.txt, 3 words")
    assert tab.hint("Third") == "полит"  # ПОЛЁТ is the row itself, once Ё is Е.
