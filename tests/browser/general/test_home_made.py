"""Home-made games through the real extension and helper: their own rules, refusals and letters."""

import json
from itertools import product

from playwright.sync_api import expect

from hintsmith.sources.embedded import english_list
from tests.browser.general.clones import ADDRESS, HEBREW, Clone

WORDS = sorted({*english_list(5).words.tolist()[::40], "geese", "those", "later", "frame", "flame"})
OWN_WAY = "colours repeated letters in its own way"


def opened(browser, words=WORDS, **traits):
    clone = Clone(html=f"<script>const words = {json.dumps(words)}</script>", **traits)
    tab = browser.open(clone, ADDRESS)
    browser.activate(tab)
    expect(tab.status).not_to_contain_text("Start the game")
    return tab


def enter_hint(tab, name):
    word = tab.hint(name)
    tab.page.keyboard.press("Enter")
    return word


def test_another_rule_for_repeats_is_told_once_and_remembered(browser, requests):
    tab = opened(browser, answer="those", repeats="every")
    tab.page.keyboard.type("geese\n")
    expect(tab.status).to_contain_text(OWN_WAY)
    assert enter_hint(tab, "Third") == "those"
    expect(tab.status).to_contain_text("Solved")

    tab.page.reload()
    browser.activate(tab)
    tab.page.keyboard.type("geese\n")
    assert tab.hint("Third") == "those"
    assert OWN_WAY not in tab.markup()
    assert requests[-1]["repeats"] == ["every", "any"]


def test_a_word_refused_in_any_language_is_not_offered_again(browser):
    tab = opened(browser, unknown={"word": "later", "message": "Tuntematon sana", "clears": True})
    tab.page.keyboard.type("later\n")
    expect(tab.status).to_contain_text("The game refused LATER")
    tab.wait_until(lambda: "'rejected': ['later']" in str(browser.stored()))


def test_refusals_that_hard_mode_explains_are_not_kept_but_turn_it_on(browser, requests):
    tab = opened(browser, hard=True, saved=("flame",))
    tab.wait_until(lambda: any(request.get("rows") for request in requests))
    for word in ("geese", "those"):
        tab.page.keyboard.type(f"{word}\n")
        expect(tab.status).to_contain_text(f"The game refused {word.upper()}")
        for _ in word:
            tab.page.keyboard.press("Backspace")
    expect(tab.status).to_contain_text("hard mode")
    assert tab.hint("Best") == "frame"
    assert requests[-1]["hard"]
    assert "geese" not in str(browser.stored())


def test_a_final_letter_with_a_key_of_its_own_is_typed_as_the_list_spells_it(browser):
    words = ["".join(letters) for letters in product("שלמ", "לות", "ויד", "םןף")]
    hebrew = {"alphabet": HEBREW + "ךםןףץ", "css": ".board { direction: rtl }"}
    tab = opened(browser, words, answer="שלום", **hebrew)
    word = tab.hint("Best")
    assert word in words
    assert "".join(tab.page.locator(".line").first.inner_text().split()) == word
