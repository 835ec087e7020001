"""The practice page, served by the real helper."""

import pytest
from playwright.sync_api import expect

from hintsmith.game.practice import answer_for
from hintsmith.library.options import open_game
from tests.browser.harness import axe_violations
from tests.support import run

RUSSIAN = "ветер актёр город книга школа вечер берег песня место рынок".split()  # noqa: SIM905


@pytest.fixture
def practice(browser, helper):
    def opened(query="", size=None):
        tab = browser.open(None, f"http://127.0.0.1:{helper.port}/?{query}", size)
        expect(tab.panel).to_be_visible()
        return tab

    return opened


def played(tab):
    return tab.page.locator(".row:has([data-mark])")


def enter(tab, word=""):
    rows = played(tab).count()
    tab.page.keyboard.type(word)
    tab.page.keyboard.press("Enter")
    expect(played(tab)).to_have_count(rows + 1)


def win_by_hints(tab, button):
    """The words played."""
    words = []
    while not tab.page.locator("body.over").count():
        words.append(tab.hint(button))
        enter(tab)
    expect(tab.page.locator("#status")).to_have_text(f"Solved in {len(words)}.")
    assert not tab.errors
    return words


@pytest.mark.parametrize(
    ("query", "options"),
    [
        ("", {"date": None}),
        ("game=classic&hard=1", {"game": "classic"}),
        ("game=english&length=8", {"length": 8}),
        ("game=pokemon", {"game": "pokemon"}),
    ],
)
def test_best_wins_each_kind_of_game(practice, query, options):
    words = win_by_hints(practice(f"seed=1&{query}"), "Best")
    assert words[-1] == answer_for(open_game(**options), "1")


def test_a_reload_keeps_the_game_and_new_game_does_not(practice):
    tab = practice("seed=1")
    enter(tab, "later")
    tab.page.reload()
    expect(played(tab)).to_have_text(["LATER"])
    tab.page.get_by_role("button", name="New game").click()
    expect(tab.page.locator("#status")).to_contain_text("Type a word")
    assert played(tab).count() == 0
    assert "seed=1" not in tab.page.url.split("?")[1].split("&")


def test_a_refused_guess_stays_in_its_row(practice):
    tab = practice("seed=1")
    tab.page.keyboard.type("zzzzz\n")
    expect(tab.page.locator("#status")).to_have_text("ZZZZZ is not in the word list.")
    expect(tab.page.locator(".current")).to_have_text("ZZZZZ")


def test_a_word_file_can_be_opened_and_won(practice, tmp_path):
    file = tmp_path / "words.txt"
    file.write_text("\r\n".join(RUSSIAN).upper(), encoding="utf-16")
    tab = practice()
    tab.page.locator("#file").set_input_files(file)
    expect(tab.page.locator(".key", has_text="Ш")).to_be_visible()
    assert win_by_hints(tab, "Third")[-1] in RUSSIAN


def test_play_hands_its_lists_to_a_running_helper(browser, helper, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(RUSSIAN), encoding="utf-8")
    (tmp_path / "answers.txt").write_text("актёр", encoding="utf-8")
    lists = ("--words", tmp_path / "words.txt", "--answers", tmp_path / "answers.txt")
    result = run("play", "--no-browser", "--port", helper.port, "--lang", "ru", *lists)
    assert "Load unpacked" in result.stderr
    tab = browser.open(None, result.stdout.split()[-1])
    assert win_by_hints(tab, "Third") == ["актер"]


def test_a_whole_game_by_keyboard_alone(practice):
    tab = practice("seed=2")
    current = tab.page.locator(".current")
    while not tab.page.locator("body.over").count():
        tab.page.keyboard.press("Alt+Shift+Digit4")
        asks = tab.panel.locator(".confirm")
        expect(tab.status.locator("strong").or_(asks)).to_be_visible()
        if asks.count():
            tab.page.keyboard.press("Alt+Shift+Digit4")
        expect(current).not_to_have_text("")
        enter(tab)
    expect(tab.page.locator("#status")).to_contain_text("Solved in")


@pytest.mark.parametrize(("scheme", "query"), [("light", ""), ("dark", ""), ("dark", "contrast=1")])
def test_axe_finds_nothing(practice, scheme, query):
    tab = practice(f"seed=1&{query}")
    tab.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    answer = answer_for(open_game(date=None), "1")
    for word in ("later", "sonic", answer):
        enter(tab, word)
        assert axe_violations(tab.page) == []
