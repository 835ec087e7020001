"""Sharing a review from our own page, and opening one that was shared."""

import re

from playwright.sync_api import expect

from tests.browser.harness import axe_violations

SHARE_SHEET = "() => { navigator.share = async ({ text }) => { window.shared = text }; }"
LINK = "Share a link to this review too"
PASTED = "Look at mine!\nWordle 1,729 3/6\n⬜🟦🟦⬜🟧\n⬜🟦⬜🟦🟧\n🟧🟧🟧🟧🟧"


def shared(tab):
    """What the share sheet is given."""
    tab.tap("Share")
    return tab.page.wait_for_function("window.shared").json_value()


def test_a_pasted_grid_keeps_its_squares_and_its_link_warns_first(visit):
    tab = visit("#review")
    tab.page.evaluate(SHARE_SHEET)
    tab.page.get_by_label("Your guesses").fill("slate clone ankle")
    tab.page.get_by_label("Share text").fill(PASTED)
    tab.tap("Review")
    expect(tab.page.get_by_role("button", name="Share", exact=True)).to_be_in_viewport()
    sum_text = tab.page.locator(".sum").text_content()
    tab.page.get_by_label(LINK).tap()
    *text, link = shared(tab).splitlines()
    assert text[:5] == ["Wordle 1,729 3/6", "", "⬜🟦🟦⬜🟧", "⬜🟦⬜🟦🟧", "🟧🟧🟧🟧🟧"]
    assert re.fullmatch(r"http://[\d.:]+/#shared/[\w-]+", link)

    friend = visit(link)
    view = friend.page.locator("#shared")
    expect(view).to_contain_text("Spoiler: this review shows the guesses and the answer")
    expect(view).to_contain_text("14 Mar 2026")
    assert "ankle" not in view.inner_html().lower()
    friend.tap("Show the review")
    expect(view.locator(".sum")).to_have_text(sum_text)
    assert axe_violations(friend.page) == []
    friend.page.reload()
    expect(view).to_contain_text("Spoiler")

    expect(visit(link[:-2]).page.locator("#shared")).to_contain_text("This link is damaged")


def test_a_match_shares_a_grid_for_each_board(visit):
    tab = visit("?seed=1&boards=2&turns=2&contrast=1")
    tab.page.emulate_media(color_scheme="dark")
    tab.page.evaluate(SHARE_SHEET)
    tab.enter("later")
    tab.enter("sonic")
    tab.open_review().get_by_label(LINK).tap()
    *grids, line = shared(tab).split("\n\n")
    assert len(grids) == 2
    assert all(re.fullmatch("[🟧🟦⬛]{5}\n[🟧🟦⬛]{5}", grid) for grid in grids)

    friend = visit(line.splitlines()[-1])
    friend.tap("Show the review")
    expect(friend.page.locator(".sum")).to_have_text(tab.page.locator(".sum").text_content())
