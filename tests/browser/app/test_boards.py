"""Several boards on our own page."""

from playwright.sync_api import expect

from tests.browser.harness import axe_violations
from tests.support import run


def test_play_opens_four_boards_that_best_wins(visit, helper):
    address = run("play", "--no-browser", "--port", helper.port, "--boards", 4).stdout.split()[-1]
    tab = visit(f"{address}&seed=1")
    assert len(tab.win_by_hints("Best")) > 4
    expect(tab.page.locator(".board.solved")).to_have_count(4)
    assert axe_violations(tab.page) == []


def test_two_boards_are_solved_and_a_slip_names_its_board(visit):
    tab = visit("#solve")
    tab.choose(boards="2")
    expect(tab.current).to_have_count(2)
    tab.copy("later", "BYBYY", "YBBGB")
    tab.copy("frame", "GGGGG", "BBYYY")
    expect(tab.line).to_have_text("Nothing fits. Check the A in rows 1 and 2 of board 2.")
    tab.page.locator(".suspect").last.dblclick()
    expect(tab.line).to_contain_text("left")
    expect(tab.current).to_have_count(1)
    assert "m" in tab.hint("Third")
