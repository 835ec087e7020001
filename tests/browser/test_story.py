"""Everyday words, meanings, and the review as a story."""

from playwright.sync_api import expect

from tests.browser.harness import axe_violations
from tests.browser.player import erase, guess


def test_best_keeps_to_everyday_words_until_switched(requests, stand_in):
    tab = stand_in(help=False)
    expect(tab.button("Third")).to_contain_text("fits clues")
    tab.hint("Best")
    assert all(each["everyday"] for each in requests if each["type"] == "hint")

    tab.open_sheet("Settings").get_by_label("Everyday words only").uncheck()
    expect(tab.status).to_contain_text("Pick a hint")
    tab.hint("Best")
    assert "everyday" not in [each for each in requests if each.get("kind") == "best"][-1]


def test_a_hint_s_meaning_comes_and_goes_with_it(browser, stand_in):
    browser.set_options(opening=["crane"])
    tab = stand_in(help=False)
    tab.hint("First")
    meaning = tab.panel.locator("details")
    expect(meaning).to_contain_text(meaning_of(browser, "crane"))
    erase(tab)
    expect(meaning).to_be_hidden()


def meaning_of(browser, word):
    ask = "(word) => chrome.runtime.sendMessage({ request: { type: 'word', word, brief: true } })"
    return browser.inside.evaluate(ask, word)["meaning"]


def test_the_review_tells_the_game_and_grades_without_past_answers(browser, requests, stand_in):
    tab = stand_in(answer="prawn", help=False)
    guess(tab, "adieu", "story", "crank", "brawn", "prawn")
    review = tab.open_review()
    expect(review.get_by_role("img", name="Score")).to_have_count(5)
    for name in ("This game", "Best’s game"):
        expect(review.get_by_role("group", name=name).get_by_role("button").last).to_have_text(
            "PRAWN"
        )

    review.get_by_role("button", name="CRANK", exact=True).click()
    expect(review.get_by_role("status")).to_contain_text(meaning_of(browser, "crank"))
    assert axe_violations(tab.page, "#hintsmith") == []

    def with_past_answers():
        return [each.get("past_answers") for each in requests if each["type"] == "review"]

    assert with_past_answers() == [None]
    review.get_by_label("past answers").check()
    tab.wait_until(lambda: with_past_answers() == [None, True])
    tab.page.keyboard.press("Escape")
    expect(review).to_be_hidden()
