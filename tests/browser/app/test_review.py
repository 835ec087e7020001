"""Review, and the ranking of an opener."""

from playwright.sync_api import expect

from tests.browser.harness import axe_violations


def test_words_alone_are_reviewed_and_outlast_a_reload(visit):
    tab = visit("#review")
    words, story = tab.page.get_by_label("Your guesses"), tab.page.locator("#story")
    words.fill("adieu, stor")
    tab.tap("Review")
    expect(tab.page.get_by_role("alert")).to_contain_text("STOR")
    words.fill("Adieu, story\ncrank prawn")
    tab.tap("Review")
    expect(story).to_contain_text("Solved in 4")
    tab.page.reload()
    expect(story).to_contain_text("Solved in 4")


def test_an_opener_is_ranked_among_the_best(visit):
    tab = visit("#review")
    tab.page.get_by_label("First word").fill("Adieu")
    tab.tap("Rank")
    rows = tab.page.get_by_role("table", name="Openers").get_by_role("row")
    expect(rows).to_have_count(7)
    expect(rows.last).to_contain_text("ADIEU")
    assert axe_violations(tab.page) == []
