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


def test_a_reviewed_game_is_kept_and_leaves_nothing_for_the_next(visit):
    tab = visit("#review")
    words, story = tab.page.get_by_label("Your guesses"), tab.page.locator("#story")
    words.fill("slate clnoe ankle")
    tab.page.get_by_label("Date if known").fill("2026-03-14")
    tab.page.get_by_label("Answer if").fill("ankle")
    tab.tap("Review")
    tab.tap("Use CLONE")
    tab.tap("Keep in the journal")
    expect(story).to_contain_text("Kept in your journal.")
    rows = [["slate", "BYYBG"], ["clone", "BYBYG"], ["ankle", "GGGGG"]]
    tab.expect_kept([("2026-03-14", rows, None)], {})

    words.fill("later frame\nWordle 986 2/6\n⬛🟨⬛🟨🟨\n🟩🟩🟩🟩🟩")
    expect(words).to_have_value("later frame")
    tab.tap("Review")
    expect(story).to_contain_text("Solved in 2")
    expect(story).to_contain_text("LATER")
    tab.tap("Edit")
    expect(words).to_have_value("later frame")


def test_an_opener_is_ranked_among_the_best(visit):
    tab = visit("#review")
    tab.page.get_by_label("First word").fill("Adieu")
    tab.tap("Rank")
    rows = tab.page.get_by_role("table", name="Openers").get_by_role("row")
    expect(rows).to_have_count(7)
    expect(rows.last).to_contain_text("ADIEU")
    assert axe_violations(tab.page) == []
