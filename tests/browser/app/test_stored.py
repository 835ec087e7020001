"""What 605c334 stored for our own page opens whole. See ../test_released.py."""

import json

from playwright.sync_api import expect

from tests.browser.test_released import expect_games, exported, records


def test_games_word_files_journal_and_past_answers_of_605c334(visit):
    stored = records("page-605c334")
    tab = visit("icons/icon.svg")
    texts = {key: json.dumps(record) for key, record in stored.items()}
    tab.page.evaluate("(texts) => { Object.assign(localStorage, texts) }", texts)

    tab = visit("#solve")
    expect(tab.played).to_have_text(["LAPIZ"])
    expect(tab.played.locator("[data-mark=Y]")).to_have_text(["L", "A"])
    expect(tab.current).to_have_text("AR")
    expect(tab.page.locator("html")).to_have_class("contrast")
    assert tab.hint("Third") == "árbol"

    tab = visit(f"?{stored['hintsmith app']['practice']}#practice")
    expect(tab.played).to_have_text(["КНИГА"])
    expect(tab.open_review()).to_contain_text("Solved in 1")
    tab = visit("?seed=1#practice")
    expect(tab.played).to_have_text(["LATER", "GOLEM"])
    expect(tab.open_review()).to_contain_text("help on 1 row")

    tab = visit("#review")
    expect(tab.page.locator("#story")).to_contain_text("Solved in 4")
    tab.go("Help")
    answers = {"2026-02-01": "cigar", "2026-02-03": "rebut", "2026-08-05": "frame"}
    assert exported(tab.page, ".past")["answers"] == answers
    tab.go("Journal")
    expect_games(tab.page, stored)
    tab.page.get_by_role("button", name="Review КНИГА").tap()
    expect(tab.page.get_by_role("dialog").locator(".outcome")).to_contain_text("Solved in 1")
    left = tab.page.evaluate("Object.keys(localStorage)")
    assert [key for key in left if key.startswith(("hintsmith game", "hintsmith app words"))] == []
