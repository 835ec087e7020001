"""What follows from a board in Solve goes when the board changes. See also test_walk.py."""

import datetime

from playwright.sync_api import expect

from tests.browser.processes import Helper

TODAY = str(datetime.date.today())
LATER, FRAME = ["later", "BYBYY"], ["frame", "GGGGG"]


def win(tab):
    tab.copy(*LATER)
    tab.copy(*FRAME)
    tab.page.get_by_role("link", name="Kept in your journal").wait_for()


def test_a_win_that_is_undone_or_tapped_through_is_not_kept(visit):
    tab = visit("#solve")
    tab.copy("crane", "GGGGG")
    tab.expect_kept([(TODAY, [["crane", "GGGGG"]], [])], {TODAY: "crane"})
    tab.played.get_by_role("button").first.tap()
    tab.expect_kept([], {})
    tab.copy("frame", "GGGGG")
    expect(tab.line).to_contain_text("Nothing fits")
    tab.expect_kept([], {})
    tab.begin(lambda: tab.tap("New game"))
    win(tab)
    tab.tap("Undo")
    tab.expect_kept([], {})


def test_a_game_that_ends_while_the_helper_is_away_is_kept_later(visit, tmp_path):
    with Helper(tmp_path) as own:
        tab = visit(f"http://127.0.0.1:{own.port}/#solve")
        tab.copy(*LATER)
        expect(tab.line).to_contain_text("words left")
    tab.copy(*FRAME)
    tab.begin(lambda: tab.tap("New game"))
    address = tab.page.url
    tab.page.goto("about:blank")
    with own:
        tab.page.goto(address)
        tab.expect_kept([(TODAY, [LATER, FRAME], [])], {TODAY: "frame"})


def test_a_finished_game_keeps_its_date_unless_it_is_moved(visit):
    tab = visit("#solve")
    win(tab)
    tab.page.locator("#setup").tap()
    tab.dialog.get_by_label("Date of").fill("2024-03-01")
    tab.dialog.get_by_label("Move the finished game").check()
    tab.tap("Play")
    expect(tab.page.locator("#setup")).to_have_text("1 Mar 2024")
    tab.begin(lambda: tab.choose(date="2024-03-02"))
    expect(tab.played).to_have_count(0)
    tab.expect_kept([("2024-03-01", [LATER, FRAME], [])], {"2024-03-01": "frame"})


def test_a_hint_left_overnight_is_played_on_the_new_day(visit):
    tab = visit("#more")
    tab.page.clock.set_fixed_time(datetime.datetime.now() - datetime.timedelta(1))
    tab.go("Solve")
    assert tab.hint("First") == "later"
    tab.page.clock.set_fixed_time(datetime.datetime.now())
    tab.colour("BYBYY")
    tab.tap_keys("Enter")
    tab.copy(*FRAME)
    tab.expect_kept([(TODAY, [LATER, FRAME], [1])], {TODAY: "frame"})


def test_a_hint_enters_a_coloured_row_and_gives_back_a_plain_one(visit):
    tab = visit("#solve")
    tab.type("adieu")
    assert tab.hint("First") == "later"
    expect(tab.line).to_have_text("ADIEU was not entered. Undo brings it back.")
    tab.tap("Undo")
    tab.colour("YBBYB")
    tab.press("Third")
    expect(tab.played).to_have_text(["ADIEU"])
    expect(tab.current).to_contain_text("A")
    assert not set("DIU") & set(tab.current.text_content())


def test_an_unknown_word_is_mended_or_vouched_for(visit):
    tab = visit("#solve")
    tab.copy("adeiu", "YBBYB")
    expect(tab.line).to_have_text("ADEIU is not in the word list.")
    tab.tap("Use ADIEU")
    tab.copy("qqqqq", "BBBBB")
    tab.copy(*FRAME)
    expect(tab.line).to_have_text("QQQQQ is not in the word list.")
    tab.expect_kept([], {})
    tab.tap("My game took it")
    rows = [["adieu", "YBBYB"], ["qqqqq", "BBBBB"], FRAME]
    tab.expect_kept([(TODAY, rows, [])], {TODAY: "frame"})


def test_only_a_game_that_obeyed_hard_mode_gets_its_star(visit):
    tab = visit("#solve")
    tab.panel.wait_for()
    tab.page.evaluate(
        "import('./settings/store.js').then((s) => s.optionsStore.save({ hard: 'on' }))"
    )
    for row in (LATER, ["sonic", "BBBBB"], FRAME):
        tab.copy(*row)
    assert "Hintsmith 3/6 ·" in tab.share_text()
    tab.page.goto(tab.page.url.replace("#solve", "#journal"))
    expect(tab.page.locator(".games li")).to_contain_text("3/6")
    expect(tab.page.locator(".games li")).not_to_contain_text("hard mode")
