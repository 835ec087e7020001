"""Spanish, French, German and Portuguese on our own page."""

import re

import pytest
from playwright.sync_api import expect

from hintsmith.sources.games import load_game


def key_lines(tab):
    lines = tab.page.locator("#keyboard > div")
    return [line.replace("Enter", "").replace("⌫", "") for line in lines.all_text_contents()]


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("es", ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"]),
        ("fr", ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]),
        ("de", ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMß"]),
        ("pt", ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]),
    ],
)
def test_a_game_is_won_by_touch_on_the_language_s_keyboard(visit, code, lines):
    tab = visit("?seed=1")
    tab.choose(list=code)
    expect(tab.page.locator(".key[data-at=q]")).to_be_visible()
    expect(tab.page).to_have_url(re.compile(f"game={code}"))
    expect(tab.page.locator("#keyboard")).to_contain_text(lines[1])
    assert key_lines(tab) == lines
    game = load_game(code)
    assert game.language.normalise(tab.win_by_hints("Best")[-1]) in game.lexicon


def test_a_friend_s_word_is_checked_in_its_language_and_shown_as_it_is_spelt(visit):
    tab = visit("?lang=es")
    tab.page.locator("#challenge").tap()
    tab.dialog.get_by_role("textbox").fill("Señor")
    tab.tap("Make the link")
    tab = visit(tab.dialog.locator(".copyable code").inner_text())
    tab.enter("arbol")
    tab.page.reload()
    expect(tab.played).to_have_text(["ÁRBOL"])
    tab.tap_keys(*"señor", "Enter")
    expect(tab.line).to_have_text("Solved in 2.")


def test_the_browser_s_language_is_suggested_and_the_choice_is_kept(visit):
    tab = visit("#solve")
    tab.page.add_init_script("Object.defineProperty(navigator, 'language', {value: 'de-AT'})")
    tab.page.reload()
    tab.tap("Play in German")
    expect(tab.page.locator("#summary")).to_have_text("German")
    tab.choose(keys="de-plain")
    expect(tab.page.locator(".key[data-at=ö]")).to_have_count(0)
    tab.panel.wait_for()
    tab.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'ö'}))")
    expect(tab.current).to_have_text("OE")
    tab.go("Practice")
    expect(tab.page.locator("#summary")).to_have_text("German")
    tab.go("Review")
    expect(tab.page.locator("#review-view [name=game]")).to_have_value("de-plain")


def test_solve_goes_on_past_a_refused_hint_to_an_answer_that_we_lack(visit):
    tab = visit("#solve")
    tab.choose(list="es")
    expect(tab.page.locator(".key[data-at=ñ]")).to_be_visible()
    tab.copy("serio", "BBYBB")
    tab.copy("tumba", "GYBBB")
    tab.hint("Best")
    expect(tab.status).to_contain_text("may be a name")
    tab.tap("My game refused it")
    expect(tab.line).to_contain_text("our list lacks the answer")
    tab.hint("Best")
    expect(tab.status).to_contain_text("A test word")
    tab.tap("Undo")
    tab.copy("trulp", "GGGGG")
    tab.tap("My game took it")
    tab.page.get_by_role("link", name="Kept in your journal").tap()
    expect(tab.page.locator("#journal-view li", has_text="TRULP")).to_contain_text("Spanish")
