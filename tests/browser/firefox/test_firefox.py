"""The core of the extension in Firefox: the same files, the same stand-ins, the real helper."""

import json

import pytest

from tests.browser.firefox.bidi import UUID, launch
from tests.browser.general.clones import ADDRESS, CYRILLIC, FACES, Clone, palette
from tests.browser.player import FRAME_GAME
from tests.browser.processes import Helper, free_port
from tests.browser.sites import ANSWERS, DAILY, StandIn, nyt_words


@pytest.fixture(scope="module")
def firefox():
    with launch() as launched:
        yield launched


@pytest.fixture
def visit(firefox, helper):
    firefox.set_options(port=helper.port)
    tabs = []

    def opened(site, address=DAILY):
        tabs.append(firefox.open(site, address))
        return tabs[-1]

    yield opened
    for tab in tabs:
        tab.evaluate("localStorage.clear()")
        tab.close()
    firefox.inside.evaluate("chrome.storage.local.clear()")


def start(tab):
    tab.click("document.querySelector('[data-testid=Play], [data-testid=Continue]')")
    tab.wait("!!document.querySelector('main')")
    return tab


def row(tab, number):
    tiles = f"document.querySelectorAll('main .line')[{number - 1}].querySelectorAll('.cell')"
    return tab.evaluate(f"Array.from({tiles}, (tile) => tile.textContent).join('')")


@pytest.mark.parametrize("scrambled", [False, True], ids=["as it is", "redesigned"])
def test_the_frame_game_is_won_by_clicking_without_reading_the_answer(firefox, visit, scrambled):
    tab = start(visit(StandIn(help=False, scrambled=scrambled)))
    for number, (button, word) in enumerate(FRAME_GAME, 1):
        tab.expect_status("Pick a hint")
        assert (tab.hint(button), row(tab, number)) == (word, word)
        tab.keys("Enter")
    tab.expect_status("Solved in 5")
    assert sum(ANSWERS in address for address in firefox.requests) == 1


def test_the_page_s_own_words_replace_a_half_typed_row_by_on_screen_keys(visit):
    words = [word for word in nyt_words() if word != "later"]
    tab = start(visit(StandIn(help=False, words=words, onscreen_only=True)))
    tab.click("document.querySelector('[data-key=q]')")
    assert row(tab, 1) == "q"
    assert (tab.hint("First"), row(tab, 1)) == ("alter", "alter")


def test_a_shortcut_gives_a_hint_in_the_stored_hard_mode(visit):
    tab = start(visit(StandIn(help=False, hard=True)))
    tab.expect_status("Pick a hint")
    tab.keys("1", held=["Alt", "Shift"])
    tab.expect_status("LATER")
    tab.keys("Enter")
    tab.expect_status("Pick a hint")
    assert set("aer") <= set(tab.hint("Second"))


def test_the_helper_may_start_late_and_the_background_script_may_stop(firefox, visit, tmp_path):
    late = Helper(tmp_path, free_port())
    firefox.set_options(port=late.port)
    tab = start(visit(StandIn(help=False)))
    tab.expect_status("The helper is not running")
    with late:
        assert tab.hint("First") == "later"
        # In one step, as a question that the panel asks ahead may wake it again at once.
        stop = "addon.terminateBackground({ disableResetIdleForTest: true })"
        assert firefox.in_browser(f"{stop}.then(() => addon.backgroundState)") != "running"
        tab.keys("Enter")
        tab.expect_status("Pick a hint")
        assert tab.hint("Second") == "sonic"


def test_the_toolbar_button_brings_hints_to_a_cyrillic_clone(firefox, visit):
    words = [a + b + c for a in ("сл", "кн", "во") for b in "оиау" for c in ("во", "га", "ос")]
    clone = Clone(
        **CYRILLIC,
        tile="faces",
        css=FACES + palette("oklch(55% .04 257)", "oklch(80% .18 86)", "oklch(72% .22 150)"),
        html="<script src=/words.js></script>",
        files={"words.js": f"const words = {json.dumps(words)}"},
    )
    tab = visit(clone, ADDRESS)
    firefox.activate(tab)
    for _ in range(6):
        tab.expect_status("Pick a hint")
        word = tab.hint("Best")
        tab.keys("Enter")
        if word == clone.answer:
            break
    tab.expect_status("Solved")


def test_the_options_page_shows_what_is_stored(visit, helper):
    tab = visit(None, f"moz-extension://{UUID}/options/index.html")
    assert tab.wait("document.querySelector('[name=port]')?.value") == str(helper.port)
