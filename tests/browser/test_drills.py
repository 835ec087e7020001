"""Drills, and the sum over time, in the extension's journal and on our own page."""

import json

from playwright.sync_api import expect

from tests.browser.harness import axe_violations
from tests.browser.steady import double_click

GAMES = """date,guesses
2026-03-01,slate round mound found bound hound
2026-03-02,crane moist
"""


def journal_of(page, tmp_path):
    (tmp_path / "games.csv").write_text(GAMES)
    page.locator(".journal input[type=file]").first.set_input_files(tmp_path / "games.csv")
    expect(page.locator(".trend").get_by_role("img", name="Guesses against par")).to_be_visible()
    return page


def start(page):
    double_click(page, "Start drills", page.get_by_role("button", name="Start drills"))
    drill = page.get_by_role("dialog", name="Drill")
    expect(drill.get_by_label("Your guess")).to_be_focused()
    return drill


def test_a_position_is_missed_and_then_played_well(browser, tmp_path):
    page = journal_of(browser.own_page("journal"), tmp_path)
    expect(page.locator(".trend")).to_contain_text("Par was 3.4")
    drill = start(page)
    expect(drill).not_to_contain_text("HOUND")
    page.keyboard.type("qzqzq\n")
    expect(drill.get_by_role("alert")).to_contain_text("QZQZQ")

    drill.get_by_label("Your guess").fill("Slate ")
    page.keyboard.press("Enter")
    compared = drill.get_by_role("table").get_by_role("row")
    expect(compared).to_contain_text(["Score", "NowSLATE", "Then", "Best"])
    assert axe_violations(page) == []
    best = compared.last.get_by_role("cell").first.inner_text()
    page.keyboard.press("Enter")  # One too many does not pass over the result.
    double_click(page, "Try again", drill.get_by_role("button", name="Try again"))
    page.keyboard.type(f"{best}\n")
    expect(drill).to_contain_text(f"Well played: {best}")
    expect(drill).to_contain_text("comes back tomorrow")
    assert '"mended"' in json.dumps(browser.stored())

    board = drill.locator(".board").inner_text()
    double_click(page, "Next", drill.get_by_role("button", name="Next"))
    expect(drill.locator(".heading")).to_contain_text("2 of")
    assert drill.locator(".board").inner_text() != board


def test_a_round_on_our_page_ends_and_says_what_is_left(browser, helper, tmp_path):
    page = browser.open(None, f"http://127.0.0.1:{helper.port}/#journal", (320, 568)).page
    drill = start(journal_of(page, tmp_path))
    total = int(drill.locator(".heading small").inner_text().split()[-1])
    for number in range(1, total + 1):
        expect(drill.locator(".heading")).to_contain_text(f"{number} of {total}")
        drill.get_by_role("button", name="Skip").press("Space")
    expect(drill).to_contain_text("passed over")
    drill.get_by_role("button", name="Back to the journal").click()
    expect(drill).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
