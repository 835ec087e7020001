"""The journal in the extension and on our own page."""

import json
from datetime import date

from playwright.sync_api import expect

import hintsmith
from tests.browser import player
from tests.browser.harness import axe_violations

TABLE = "date,guesses\n2026-03-14,slate clone ankle\n2026-03-15,later grape frame\n"


def games(browser):
    return [each["game"] for key, each in browser.stored().items() if key.startswith("game ")]


def finish(tab):
    player.guess(tab, "later")
    tab.hint("Second")
    player.submit(tab, 2)
    player.guess(tab, "frame", first=3)
    expect(tab.status).to_contain_text("Solved in 3")


def reopened(stand_in):
    """A second tab with the finished game, once all that it asked has been answered."""
    tab = stand_in(help=False)
    expect(tab.status).to_contain_text("Solved in")
    tab.open_review()
    return tab


def test_a_game_is_kept_once_and_stays_deleted(browser, stand_in):
    journal = browser.own_page("journal")
    expect(journal.get_by_text("No games yet")).to_be_visible()
    finish(stand_in(help=False))
    expect(journal.locator(".games li")).to_contain_text("LATER SONIC FRAME")
    (game,) = games(browser)
    assert (game["date"], game["hints"], game["hard"]) == (str(date.today()), [2], False)

    journal.get_by_role("button", name="Delete LATER").click()
    journal.get_by_role("button", name="Undo").click()
    expect(journal.locator(".games li")).to_have_count(1)
    assert games(browser) == [game]
    journal.get_by_role("button", name="Delete LATER").click()
    reopened(stand_in)
    assert games(browser) == []


def test_nothing_is_kept_while_it_is_off(browser, stand_in):
    journal = browser.own_page("journal")
    journal.get_by_label("Keep each game").uncheck()
    tab = stand_in(help=False)
    player.guess(tab, "frame")
    reopened(stand_in)
    assert games(browser) == []
    journal.get_by_label("Keep each game").check()
    reopened(stand_in).wait_until(lambda: games(browser))


def test_games_come_in_twice_from_two_tabs_and_go_out_to_the_command_line(browser, tmp_path):
    damaged = {"game 2026-01-01:x": "half a rec"}
    browser.inside.evaluate("(record) => chrome.storage.local.set(record)", damaged)
    (tmp_path / "games.csv").write_text(TABLE, encoding="utf-8")
    pages = [browser.own_page("journal") for _ in range(2)]
    for page in pages:
        page.locator("input[type=file]").first.set_input_files(tmp_path / "games.csv")
    for page in pages:
        expect(page.locator(".games li")).to_contain_text(["3/6 · score", "3/6 · score"])
        expect(page.locator(".headline dd")).to_have_text(["2", "100%", "3.00", "0", "2"])
    expect(page.locator(".versus")).to_contain_text("the same 2 puzzles")
    expect(page.get_by_text("1 stored game could not be read")).to_be_visible()
    assert axe_violations(page) == []

    with page.expect_download() as download:
        page.get_by_role("button", name="Export", exact=True).click()
    assert hintsmith.journal_import(download.value.path()).added == 2
    assert all(game["reviewed"] for game in json.loads(download.value.path().read_bytes())["games"])

    with page.expect_download() as download:
        page.get_by_role("button", name="Export as CSV").click()
    assert download.value.suggested_filename.endswith(".csv")
    assert hintsmith.journal_import(download.value.path()).known == 2

    page.get_by_role("button", name="Delete all").click()
    page.get_by_role("button", name="Yes, delete").click()
    expect(pages[0].get_by_text("No games yet")).to_be_visible()
    assert damaged.items() <= browser.stored().items()


def test_a_win_that_rests_on_corrections_goes_with_them(browser, stand_in):
    tab = stand_in(help=False)
    player.guess(tab, "grape")
    tiles = tab.open_sheet("Board").get_by_role("group", name="Guess 1").get_by_role("button")
    for place in (0, 0, 3, 3):
        tiles.nth(place).click()
    tab.wait_until(lambda: "grape" in str(browser.stored().get("won answers")))
    assert [game["answer"] for game in games(browser)] == ["grape"]
    tab.press("Go by the page again")
    tab.wait_until(lambda: not games(browser))
    assert browser.stored()["won answers"]["answers"] == {}
