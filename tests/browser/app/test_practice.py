"""Practice, served by the real helper."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from hintsmith.sources.history import merge_history
from tests.browser.processes import Helper
from tests.browser.sites import nyt_words
from tests.plain import colour
from tests.support import run

RUSSIAN = "ветер актёр город книга школа вечер берег песня место рынок".split()  # noqa: SIM905


# The answers are those that the first release gave for these addresses.
@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("", "golem"),
        ("game=classic&hard=True", "fiery"),
        ("length=8", "lakeside"),
        ("game=pokemon", "サナギラス"),
    ],
)
def test_best_wins_the_game_at_a_released_address(visit, query, answer):
    assert visit(f"?seed=1&{query}").win_by_hints("Best")[-1] == answer


def test_a_reload_or_a_closed_tab_loses_neither_rows_nor_letters_nor_hints(visit):
    tab = visit("?seed=1")
    tab.hint("First")
    tab.enter()
    tab.open_sheet("Settings").get_by_label("Check my guess").check()
    tab.page.locator("#status").tap()
    tab.type("so")
    tab.page.reload()
    expect(tab.current).to_have_text("SO")
    tab.page.close()

    tab = visit()
    expect(tab.played).to_have_text(["LATER"])
    expect(tab.current).to_have_text("SO")
    tab.tap_keys("Backspace", "Backspace")
    tab.enter("golem")
    expect(tab.open_review()).to_contain_text("With help on 1 row")
    tab.page.keyboard.press("Escape")
    tab.tap("New game")
    expect(tab.played).to_have_count(0)
    expect(tab.open_sheet("Settings").get_by_label("Check my guess")).to_be_checked()


def test_help_outlasts_a_change_of_mode_and_a_reload(visit):
    tab = visit("?seed=1")
    tab.panel.wait_for()
    first = tab.nudge()
    tab.page.reload()
    expect(tab.status).to_contain_text("This row has had 1 nudge.")
    assert tab.nudge() != first
    tab.tap("Hard")
    expect(tab.page.locator("#hard")).to_have_attribute("aria-pressed", "true")
    tab.enter("golem")
    assert "hint on 1 row" in tab.share_text()


def test_a_stopped_helper_loses_nothing(visit, tmp_path):
    with Helper(tmp_path) as own:
        tab = visit(f"http://127.0.0.1:{own.port}/?seed=1")
        tab.enter("later")
    tab.type("sonic\n")
    expect(tab.line).to_contain_text(f"hintsmith serve --port {own.port}")
    address = tab.page.url
    tab.page.goto("about:blank")
    with own:
        tab.page.goto(address)
        expect(tab.played).to_have_text(["LATER"])
        tab.enter()
    expect(tab.played).to_have_text(["LATER", "SONIC"])


def test_two_tabs_play_one_game_and_leave_another_alone(visit):
    one, other, apart = visit("?seed=1"), visit("?seed=1"), visit("?seed=2")
    one.enter("later")
    apart.enter("crane")
    expect(other.played).to_have_count(1)
    other.enter("sonic")
    one.page.reload()
    expect(one.played).to_have_text(["LATER", "SONIC"])
    expect(apart.played).to_have_text(["CRANE"])


def test_no_game_is_thrown_away_unasked(visit):
    tab = visit("?seed=1")
    tab.enter("later")
    for act in (
        lambda: tab.tap("Hard"),
        lambda: tab.tap("New game"),
        lambda: tab.choose(letters="6"),
    ):
        act()
        tab.tap("Keep playing")
        expect(tab.dialog).to_have_count(0)
    tab.page.locator("#setup").tap()
    tab.page.keyboard.type("p")  # picks Pokémon in the menu
    tab.tap("Cancel")
    expect(tab.played).to_have_text(["LATER"])
    expect(tab.current).to_have_text("")

    tab.tap("Hard")
    tab.tap("Start a new one")
    expect(tab.played).to_have_count(0)
    expect(tab.page.locator("#hard")).to_have_attribute("aria-pressed", "true")
    tab.page.go_back()
    expect(tab.played).to_have_text(["LATER"])


def test_keys_just_after_enter_are_kept_unless_the_guess_is_refused(visit):
    tab = visit("?seed=1")
    tab.panel.wait_for()
    burst = "(keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))"
    tab.page.evaluate(burst, [*"later", "Enter", *"zzzzz", "Enter", "a"])
    expect(tab.line).to_have_text("ZZZZZ is not in the word list.")
    expect(tab.played).to_have_text(["LATER"])
    expect(tab.current).to_have_text("ZZZZZ")


def test_no_word_that_cannot_be_drawn_counts_as_an_answer(visit):
    tab = visit("?seed=1")
    tab.enter("later")
    words = tab.open_sheet("Words left").locator(".word")
    words.first.wait_for()
    shown = {re.match("[A-Z]+", each)[0].lower() for each in words.all_inner_texts()}
    assert shown == {word for word in nyt_words()[-2309:] if colour("later", word) == "YBBGB"}


def test_a_word_file_gets_its_language_and_takes_accented_keys(visit, tmp_path):
    file = tmp_path / "palabras.txt"
    file.write_text("ÁRBOL\r\nniñez\r\nlápiz", encoding="utf-16")
    tab = visit()
    tab.choose(list="file", file=file, lang="es")
    expect(tab.page.locator(".key", has_text="Ñ")).to_be_visible()
    tab.page.reload()
    tab.panel.wait_for()
    for key in "Áø":
        tab.page.dispatch_event("body", "keydown", {"key": key})
    expect(tab.current).to_have_text("A")
    expect(tab.line).to_have_text("This game has no letter Ø.")
    assert tab.win_by_hints("Third")[-1] in {"árbol", "niñez", "lápiz"}


def test_play_hands_its_lists_to_a_running_helper(visit, helper, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(RUSSIAN), encoding="utf-8")
    (tmp_path / "answers.txt").write_text("актёр", encoding="utf-8")
    lists = ("--words", tmp_path / "words.txt", "--answers", tmp_path / "answers.txt")
    result = run("play", "--no-browser", "--port", helper.port, "--lang", "ru", *lists)
    assert "Load unpacked" in result.stderr
    assert visit(result.stdout.split()[-1]).win_by_hints("Third") == ["актер"]


def test_a_past_day_is_played_by_its_date(visit, home):
    merge_history({datetime.date(2024, 3, 1): "forty"})
    with Helper(home) as own:
        result = run("play", "--no-browser", "--port", own.port, "--date", "2024-03-01")
        tab = visit(result.stdout.split()[-1])
        tab.enter("forty")
        expect(tab.line).to_have_text("Solved in 1.")
        tab.page.locator("#setup").tap()
        expect(tab.dialog.locator("[name=day] option")).to_have_text(["Friday 1"])


def test_a_friend_s_word_travels_in_a_link_that_does_not_show_it(visit):
    tab = visit()
    tab.tap("Set a word for a friend")
    tab.dialog.get_by_role("textbox").fill("qqqqq")
    tab.tap("Make the link")
    expect(tab.dialog.get_by_role("alert")).to_have_text("QQQQQ is not in the word list.")
    tab.dialog.get_by_role("textbox").fill("Planet ")
    tab.tap("Make the link")
    link = tab.dialog.locator("code").inner_text()
    assert not re.search(f"planet|{b'planet'.hex()}", link, re.IGNORECASE)

    friend = visit(link)
    friend.enter("plates")
    assert "planet" not in friend.page.content().lower()
    friend.enter("planet")
    expect(friend.line).to_have_text("Solved in 2.")
    for damaged in (link.replace("friend=", "friend=0"), link[:-2]):
        friend = visit(damaged)
        expect(friend.line).to_contain_text("link is damaged")
    friend.type("plates\n")
    expect(friend.current).to_have_text("PLATES")
    expect(friend.line).to_contain_text("link is damaged")


def test_the_keyboard_alone_plays_and_the_hints_are_few_tabs_away(visit):
    tab = visit("?seed=2&game=pokemon")
    tab.panel.wait_for()
    keyboard = tab.page.keyboard
    tab.page.locator("#again").focus()
    for key in ("Tab", "Tab", "ArrowRight", "Enter"):
        keyboard.press(key)
    expect(tab.current).to_have_text(tab.page.locator(".key").nth(1).inner_text())
    keyboard.press("Tab")
    expect(tab.button("First")).to_be_focused()
    keyboard.press("Enter")
    expect(tab.status.locator("strong")).to_be_visible()
    tab.enter()
