"""The panel on the NYT's page is steady under the finger.

With $HINTSMITH_SAVED_PAGE set, these run on a saved copy of the real page.
"""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.player import expect_row, guess, row, start, submit
from tests.browser.steady import Game, check_every_control, double_click, each_control

TYPES_A_WORD = {"First", "Second", "Third", "Best", "word"}
WIDE, NARROW = (1280, 800), (400, 800)


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])
def test_every_control(browser, nyt, size):
    tab = start(browser.open(nyt, size=size))
    tab.page.on("filechooser", lambda _: None)
    guess(tab, "later")
    game = Game(
        tab,
        lambda: "".join(row(tab, 2).get_by_test_id("tile").all_text_contents()),
        tab.page.get_by_text("Not enough letters"),
        TYPES_A_WORD,
    )
    sheet = tab.panel.locator(".sheet")

    def unfold():
        if tab.button("Show hints").is_visible():
            tab.press("Show hints")

    def showing(name, sight):
        def arrange():
            if not sheet.locator(sight).first.is_visible():
                tab.open_sheet(name).locator(sight).first.wait_for()

        return arrange

    def check(scope, arrange=lambda: None, keyboard=False):
        return check_every_control(game, scope, arrange, keyboard=keyboard and size == WIDE)

    tried = check(tab.panel.locator(".hints, .tools"), unfold, keyboard=True)
    unfold()
    tried |= check(sheet, showing("Words left", ".word"))
    tried |= check(sheet, showing("Settings", "select"), keyboard=True)
    tried |= check(tab.panel.locator(".tabs"))
    tried |= check(sheet, showing("Board", "form"))
    assert tried >= {*TYPES_A_WORD, "Nudge", "Hide hints", "Words left", "Everyday words only"}
    assert not any(record.get("lang") for record in browser.stored().values())

    # A hint's links are there only while its word is in the row.
    tab.press("Go by the page again")
    tab.hint("Best")
    tab.panel.locator("summary").wait_for()
    for name, control in each_control(tab.panel.locator(".says")):
        double_click(tab.page, name, control)
    submit(tab, 2)


def test_a_word_in_the_list_stays_where_it_was_clicked(browser, nyt):
    tab = start(browser.open(nyt))
    guess(tab, "later", "sonic", "ready")
    graze = tab.open_sheet("Words left").get_by_role("button", name="GRAZE")
    before = graze.bounding_box()
    graze.dblclick(delay=60)
    expect_row(tab, 4, "graze")
    expect(tab.panel.locator("details")).to_be_visible()
    assert graze.bounding_box() == before


def test_the_review_opens_once_and_so_does_all_in_it(stand_in):
    tab = stand_in(help=False)
    guess(tab, "later", "frame")
    review = tab.panel.get_by_role("dialog")
    double_click(tab.page, "Review the game", tab.button("Review the game"))
    review.get_by_role("button", name="Share").wait_for()
    for name, control in each_control(review.locator(".review")):
        double_click(tab.page, name, control)
    expect(review).to_be_visible()
    double_click(tab.page, "Close", tab.button("Close"))
    expect(review).to_be_hidden()


def test_a_kept_reply_goes_when_past_answers_arrive(browser, stand_in):
    tab = stand_in(help=False)
    guess(tab, "later", "sonic", "ready", "grape", "quick")
    old = tab.hint("Best")
    won = {"version": 1, "answers": {str(date.today() - timedelta(1)): old}}
    browser.inside.evaluate("(won) => chrome.storage.local.set({ 'won answers': won })", won)
    expect(tab.status).to_contain_text("Pick a hint")
    assert tab.hint("Best") != old


def test_the_offer_of_past_answers_waits_for_room(browser, stand_in):
    tab = stand_in(help=False, size=NARROW)
    tab.hint("Best")
    expect(tab.button("Fetch them")).to_be_hidden()
    assert not browser.stored().get("past fetching", {}).get("offered")
    tab.page.set_viewport_size({"width": WIDE[0], "height": WIDE[1]})
    expect(stand_in(help=False).button("Fetch them")).to_be_visible()
    tab.wait_until(lambda: browser.stored().get("past fetching", {}).get("offered"))


def test_a_strategy_s_hint_names_no_field_of_a_request(browser, stand_in):
    browser.set_options(strategy="entropy")
    tab = stand_in(help=False)
    guess(tab, "later")
    tab.hint("Best")
    expect(tab.status).not_to_contain_text("Passed over")


def test_the_buttons_show_which_hints_still_make_sense(stand_in):
    tab = stand_in(answer="moist", help=False)
    expect(tab.button("First")).to_contain_text("opener")
    guess(tab, "learn")
    expect(tab.button("First")).to_contain_text("too late")
    expect(tab.button("Second")).to_contain_text("new letters")
    assert tab.hint("First") == "later"
    expect(tab.status).to_contain_text(re.compile("ignores your clues: L, A, E and R"))
