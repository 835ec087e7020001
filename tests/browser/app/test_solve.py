"""Solve: a game from elsewhere, copied by hand."""

import datetime

from playwright.sync_api import expect


def test_colours_that_cannot_be_name_the_tile(visit):
    tab = visit("#solve")
    suspects = tab.page.locator(".suspect")
    tab.copy("later", "BYBYY")
    tab.copy("lemon", "GYBBB")
    expect(tab.line).to_have_text("Nothing fits. Check the L in rows 1 and 2.")
    expect(suspects).to_have_text(["L", "L"])
    suspects.last.tap()
    expect(tab.line).to_contain_text("likely words left")
    expect(suspects).to_have_count(0)


def test_undo_mode_and_date_keep_the_rows_through_a_reload(visit):
    tab = visit("#solve")
    tab.copy("later", "BYBYY")
    tab.go("Help")
    tab.go("Solve")  # The keys on the screen must now serve the game as it is opened again.
    tab.copy("frame", "GGGGG")
    expect(tab.line).to_have_text("Solved in 2.")
    tab.tap("Undo")
    tab.tap("Hard")
    tab.choose(date="2024-03-01")
    expect(tab.page.locator("#setup")).to_have_text("1 Mar 2024")
    tab.page.reload()
    expect(tab.current.locator("[data-mark=G]")).to_have_text(list("FRAME"))
    expect(tab.played).to_have_text(["LATER"])
    tab.tap("Undo")
    assert set("aer") <= set(tab.hint("Second"))


def test_a_finished_game_makes_way_for_the_next_day_s_and_an_unfinished_one_does_not(visit):
    tab = visit("#solve")

    def days_later(days):
        tab.page.clock.set_fixed_time(datetime.datetime.now() + datetime.timedelta(days))
        tab.page.reload()
        tab.panel.wait_for()

    tab.type("later2445\n")  # digits colour the tiles
    days_later(1)
    expect(tab.played.locator("[data-mark=Y]")).to_have_text(["A", "R"])
    tab.copy("frame", "GGGGG")
    days_later(2)
    expect(tab.played).to_have_count(0)
    expect(tab.page.locator("#setup")).to_have_text("Today’s puzzle")


def test_another_length_reaches_every_tab(visit):
    tab, other = visit("#solve"), visit("#solve")
    tab.choose(letters="7")
    expect(other.current.locator(".tile")).to_have_count(7)
    word = tab.hint("First")
    expect(other.current).to_have_text(word.upper())


def test_a_game_keeps_its_word_file_when_another_is_chosen_in_vain(visit, tmp_path):
    tab = visit("#solve")
    for name, words in (("one.txt", "lemon\nmelon\ndemon"), ("other.txt", "crane\nframe")):
        (tmp_path / name).write_text(words)
    tab.begin(lambda: tab.choose(list="file", file=tmp_path / "one.txt"))
    tab.copy("lemon", "YGYGG")
    tab.choose(file=tmp_path / "other.txt")
    tab.tap("Keep playing")
    asked = []
    tab.page.on("websocket", lambda socket: socket.on("framesent", asked.append))
    tab.page.reload()
    assert tab.hint("Third") == "melon"
    assert not any('"lists":true' in each for each in asked)  # as a restarted helper has none


def test_full_storage_is_reported_and_the_game_goes_on(visit):
    tab = visit("#more")
    tab.page.add_init_script("Storage.prototype.setItem = () => { throw Error('It is full.') }")
    tab.page.reload()
    tab.go("Solve")
    tab.copy("later", "BYBYY")
    expect(tab.line).to_contain_text("could not be saved")
    assert tab.hint("Second") == "sonic"
