"""Doubt, dialogs, saved games and other moments in the life of a board."""

import pytest

from tests.browser.general.adapter import Watched
from tests.browser.general.clones import CYRILLIC, DARK, Clone, palette

PICTURES = "".join(f".k{n} {{ background: url(data:,{n}) }}" for n in range(3))
DOUBTFUL = {
    "colours with no custom": Clone(css=palette("#888", "#a3f", "#f39")),
    "labels against the colours": Clone(answer="lemon", names=("absent", "correct", "present")),
    "pictures for colours": Clone(css=PICTURES),
}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_what_cannot_be_told_is_not_guessed(browser, name):
    game = Watched(browser, DOUBTFUL[name])
    reading = game.play("later")
    assert reading["state"] == "unsure"
    assert reading["board"]["rows"][0][0] == "later"
    assert game.trusted() == [[]]


def test_yellow_alone_is_in_doubt_on_a_dark_page_with_no_green(browser):
    clone = Clone(css=palette("#5f5f5f", "#fff", "#ffdd2d", DARK), answer="light")
    game = Watched(browser, clone)
    game.page.evaluate("document.styleSheets[0].deleteRule(0)")  # the usual palette
    assert game.play("lunar")["state"] == "unsure"
    assert game.play("think")["board"]["rows"] == [["lunar", "GBBBB"], ["think", "YYYBB"]]


@pytest.mark.parametrize("saved", [("sound",), ("sound", "later")])
def test_saved_rows_are_not_taken_for_typed_ones(browser, saved):
    game = Watched(browser, Clone(saved=saved, restoreMs=700))
    rows = game.until("true")["board"]["rows"]
    assert rows == [["sound", "BBBBB"], ["later", "BYBYY"]][: len(saved)]
    assert game.trusted() == [rows]


def test_a_saved_game_can_be_played_on(browser):
    game = Watched(browser, Clone(saved=("later",)))
    assert game.play("frame")["board"]["rows"] == [["later", "BYBYY"], ["frame", "GGGGG"]]


def test_a_grey_row_with_nothing_to_compare_is_in_doubt_until_the_next_letter(browser):
    game = Watched(browser, Clone(saved=("sound",), keys="none"))
    assert game.until("true")["state"] == "unsure"
    game.page.keyboard.press("a")
    assert game.until("reading.state === 'ready'")["board"]["rows"] == [["sound", "BBBBB"]]


def test_a_change_of_theme_is_followed(browser):
    game = Watched(browser, Clone())
    rows = game.play("later")["board"]["rows"]
    game.page.add_style_tag(content=palette("#333", "#85c0f9", "#f5793a", DARK))
    game.page.wait_for_function("adapter.theme().dark && adapter.read().state === 'ready'")
    assert game.play("frame")["board"]["rows"] == [*rows, ["frame", "GGGGG"]]


def test_a_dialog_covers_the_board_and_a_toast_does_not(browser):
    game = Watched(browser, Clone())
    add = """(inset) => document.body.insertAdjacentHTML("beforeend",
        `<div style="position: fixed; inset: ${inset}; background: #0008">Hello</div>`)"""
    game.page.evaluate(add, "20px 0 auto")
    assert game.page.evaluate("adapter.read().state") == "ready"
    game.page.evaluate(add, "0")
    assert game.until("reading.state !== 'ready'")["state"] == "covered"


@pytest.mark.parametrize(
    "how",
    [{"message": "Tuntematon sana"}, {"message": ""}, {"message": "", "clears": True}],
    ids=["in any words", "in silence", "by clearing the row"],
)
def test_a_word_that_is_entered_and_not_played_was_refused(browser, how):
    game = Watched(browser, Clone(unknown={"word": "later", **how}))
    game.enter("later")
    assert game.until("reading.refused")["refused"] == "later"
    assert "refused" not in game.play("frame")


def test_a_refusal_is_noticed_after_a_click_on_enter(browser):
    game = Watched(browser, Clone(listens="click", unknown={"word": "later", "message": ""}))
    assert game.type("later")
    game.page.get_by_role("button", name="↵").click()
    assert game.until("reading.refused")["refused"] == "later"


def test_enter_on_a_game_that_takes_only_clicks_is_no_refusal(browser):
    game = Watched(browser, Clone(listens="click", hearsEnter=False))
    game.enter("later")
    game.page.wait_for_function("adapter.read().state === 'ready'")
    assert "refused" not in game.page.evaluate("adapter.read()")


def test_a_failed_attempt_to_type_leaves_the_row_as_it_was(browser):
    game = Watched(browser, Clone())
    assert game.type("cr")
    assert not game.type("laßer")
    assert game.page.locator(".line").first.inner_text().split() == ["C", "R"]


def test_a_board_that_comes_late_or_changes_size_is_found(browser):
    game = Watched(browser, Clone(css=".off { display: none }", html="<body class=off>"))
    assert game.page.evaluate("reading.state") == "absent"
    game.page.evaluate("document.body.className = ''")
    assert game.until("reading.board")["board"]["length"] == 5
    game.page.evaluate("document.querySelectorAll('.t:last-child').forEach((t) => t.remove())")
    assert game.until("reading.board?.length !== 5")["board"]["length"] == 4


def test_an_idle_page_wakes_nothing(browser):
    cursor = "@keyframes blink { to { opacity: 0.8 } } .t { animation: blink 0.1s infinite }"
    game = Watched(browser, Clone(css=cursor))
    game.play("later")
    game.page.wait_for_timeout(200)
    before = game.page.evaluate("changes")
    game.page.wait_for_timeout(500)
    assert game.page.evaluate("changes") == before


def test_a_game_that_takes_no_keys_is_reported(browser):
    assert not Watched(browser, Clone(listens="input", keys="none")).type("later")


@pytest.mark.parametrize(
    ("clone", "lang"),
    [
        (Clone(), None),
        (Clone(**CYRILLIC), "und"),
        (Clone(lang="es", keys="none"), "es"),
        (Clone(lang="de-AT"), "de+"),
    ],
    ids=["English", "Cyrillic keys on a page that says English", "no keys", "no umlaut keys"],
)
def test_another_language_is_not_passed_off_as_english(browser, clone, lang):
    assert Watched(browser, clone).page.evaluate("adapter.puzzle(reading.board).lang") == lang
