"""Best, nudges, the check, the words left and the review, as the panel shows them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import erase, expect_row, guess, start, submit
from tests.browser.sites import NYT
from tests.support import cases

ASKS = "may give the answer away"
ONE_LEFT = ["stern", "aloud", "chimp"]  # for SUSHI


def test_best_gives_its_outlook_and_other_words(browser, stand_in):
    tab = stand_in()
    guess(tab, "later")
    expect_row(tab, 2, tab.hint("Best"))
    expect(tab.status).to_contain_text("guesses to go")
    expect(tab.status).to_contain_text("Past answers are in use.")

    other = tab.open_sheet("Other good words").get_by_role("button").last
    word = other.inner_text().lower()
    other.click()
    expect_row(tab, 2, word)

    browser.set_options(pastAnswers=False)
    expect(tab.status).to_contain_text("Pick a hint")
    tab.hint("Best")
    expect(tab.status).not_to_contain_text("Past answers")


def test_an_early_archive_puzzle_uses_no_later_answers(stand_in):
    tab = stand_in(f"{NYT}/games/wordle/2023-03-14")
    guess(tab, "later", "sonic")
    tab.hint("Best")
    expect(tab.status).not_to_contain_text("Past answers")


@pytest.mark.parametrize("case", cases("no_spoiler"))
def test_no_nudge_holds_the_answer_before_it_is_confirmed(requests, stand_in, case):
    (answer,) = case["expected"]["output_must_not_contain"]
    tab = stand_in(answer=answer)
    guess(tab, *(word for word, _ in case["input"]["rows"]))
    said = [tab.nudge()]
    assert f"{case['expected']['likely_count']} likely" in said[0]
    while ASKS not in said[-1]:
        assert len(said) < 7
        said.append(tab.nudge())
        assert answer not in tab.markup()
    # The meaning is the answer in other words. The question leaves the earlier nudges at hand.
    assert "can mean" not in tab.markup()
    assert said[-2].splitlines()[0] in said[-1]
    expect(tab.button("Earlier nudges")).to_be_visible()
    tab.panel.locator(".confirm").click()
    expect(tab.status).to_contain_text("can mean")

    assert ASKS in tab.nudge()
    assert answer not in tab.markup()
    assert not any(each.get("level") == 5 for each in requests)
    expect_row(tab, 4, "")
    tab.panel.locator(".confirm").click()
    expect_row(tab, 4, answer)


def test_nudges_climb_one_rung_a_press(stand_in):
    tab = stand_in()
    guess(tab, "later")
    assert re.search(r"\d+ likely", tab.nudge())
    assert "to test" not in tab.markup()
    assert "to test" in tab.nudge()  # The rung between has nothing to say here.
    assert "cannot be the answer" in tab.nudge()
    expect_row(tab, 2, tab.status.locator("strong").inner_text().lower())
    expect(tab.open_sheet("Earlier nudges").get_by_role("listitem")).to_have_count(3)

    submit(tab, 2)
    expect(tab.status).to_contain_text("Pick a hint")
    assert "answers left" in tab.nudge()


def test_the_guard_keeps_a_plain_answer_out_of_the_page(browser, stand_in):
    tab = stand_in(answer="sushi")
    guess(tab, *ONE_LEFT)
    for name in ("Third", "Best"):
        tab.press(name)
        expect(tab.status).to_contain_text(f"{ASKS}. Press {name} again")
    tab.button("Third").dblclick()
    expect(tab.status).to_contain_text("Press Third again")
    expect(tab.open_sheet("Words left")).to_contain_text(ASKS)
    assert "sushi" not in tab.markup()
    expect_row(tab, 4, "")
    tab.press("Show it anyway")
    expect(tab.panel.locator(".word").first).to_contain_text("SUSHI")

    browser.set_options(guard=False)
    expect(tab.status).to_contain_text("Pick a hint")
    tab.press("Third")
    expect_row(tab, 4, "sushi")


def test_a_word_from_the_list_is_typed(stand_in):
    tab = stand_in()
    guess(tab, "later", "sonic", "ready")
    tab.open_sheet("Words left").get_by_role("button", name=re.compile(r"GRAPE .*%")).click()
    expect_row(tab, 4, "grape")


def test_the_check_names_slips_and_risks_and_never_blocks_enter(requests, stand_in):
    tab = stand_in(answer="patch")
    cautions = tab.panel.locator(".cautions")
    guess(tab, "siren", "cloud", "bawdy", "catch")
    assert not any(each["type"] == "check" for each in requests)
    tab.open_sheet("Settings").get_by_label("Check my guess").check()

    def checked(word):
        erase(tab)
        expect(cautions).to_be_hidden()
        tab.page.keyboard.type(word)
        expect(cautions).to_be_visible()
        return tab.markup()

    checked("batch")
    expect(cautions).to_contain_text("Row 3")
    assert checked("patch") == checked("match")  # The answer looks like any other word.
    expect(cautions).to_contain_text("may lose the game")
    submit(tab, 5)
    expect(cautions).to_be_hidden()


def test_a_refused_word_is_not_offered_again(stand_in):
    tab = stand_in(refuses=("later",))
    assert tab.hint("First") == "later"
    tab.page.keyboard.press("Enter")
    expect(tab.status).to_contain_text("The game refused LATER")
    assert tab.hint("First") == "alter"

    tab.page.reload()
    assert start(tab).hint("First") == "alter"
    tab.open_sheet("Settings").get_by_role("button", name="Forget").click()
    assert tab.hint("First") == "later"


def test_the_review_s_share_line_owns_up_to_hints(browser, stand_in):
    browser.context.grant_permissions(["clipboard-read", "clipboard-write"], origin=NYT)
    tab = stand_in()
    guess(tab, "later")
    tab.hint("Second")
    submit(tab, 2)
    tab.page.reload()
    start(tab).open_sheet("Board").get_by_role("group").nth(1).wait_for()
    guess(tab, "frame", first=3)

    rows = tab.open_review().get_by_role("listitem")
    expect(rows).to_contain_text(["LATER", re.compile("SONIC.*With help"), "FRAME"])
    tab.press("Share")  # With no share sheet, it copies.
    expect(tab.panel).to_contain_text("Copied")
    share = tab.page.evaluate("navigator.clipboard.readText()")
    assert "3/6" in share
    assert "⬜🟨⬜🟨🟨" in share
    assert "hint on 1 row" in share
    assert not re.search("later|sonic|frame", share, re.IGNORECASE)


def test_a_lost_game_is_over_too(stand_in):
    tab = stand_in()
    guess(tab, "later", "sonic", "ready", "grape", "brake", "erase")
    tab.press("Third")
    expect(tab.status).to_contain_text("The game is over")
    expect(tab.open_review().get_by_role("listitem")).to_have_count(6)
    expect(tab.panel.locator(".sum")).to_contain_text("a lost game counts as")

    answer = tab.panel.get_by_label("The answer")
    answer.fill("moist")
    answer.press("Enter")
    expect(tab.panel.locator("form").get_by_role("alert")).to_contain_text("MOIST")
    answer.fill("FRAME")
    answer.press("Enter")
    expect(tab.panel.get_by_role("group", name="Best’s game")).to_contain_text("FRAME")
