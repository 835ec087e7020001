"""The options page, the toolbar's popup and the shortcuts."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import EXTENSION
from tests.browser.player import expect_row, submit
from tests.browser.processes import free_port
from tests.browser.sites import NYT

VERSION = json.loads((EXTENSION / "manifest.json").read_bytes())["version"]


def enter(page, label, text):
    page.get_by_role("textbox", name=label).fill(text)
    page.keyboard.press("Tab")


def test_options_reach_a_game_that_is_open(browser, requests, stand_in):
    tab = stand_in()
    options = browser.own_page("options")
    options.get_by_label("Nudge").uncheck()
    options.get_by_label("Hard mode").select_option("Always")
    options.get_by_label("Strategy behind Best").select_option("entropy")
    enter(options, "Opening", "CRANE, toils  elephant")
    tab.wait_until(lambda: any(each.get("opening") == ["CRANE", "toils"] for each in requests))

    expect(tab.button("Nudge")).to_be_hidden()
    assert tab.hint("First") == "crane"
    submit(tab, 1)
    tab.hint("Best")
    best = [each for each in requests if each.get("kind") == "best"][-1]
    assert (best["hard"], best["strategy"]) == (True, "entropy")

    options.reload()
    expect(options.get_by_role("textbox", name="Opening")).to_have_value("CRANE toils elephant")
    expect(options.get_by_label("Strategy behind Best")).to_have_value("entropy")
    expect(options.get_by_label("Nudge")).not_to_be_checked()


def test_a_faulty_option_is_explained_and_not_saved(browser):
    options, before = browser.own_page("options"), browser.stored()["options"]
    for label, text, why in [
        ("Port", "70000", "1 to 65535"),
        ("Port", "1e3", "1 to 65535"),
        ("Opening", "cr4ne", "“cr4ne” is not a word"),
        ("Opening", "one " * 7, "at most 6"),
    ]:
        options.reload()  # or the last alert could pass for this one
        expect(options.get_by_role("textbox", name="Port")).not_to_have_value("")
        enter(options, label, text)
        expect(options.get_by_role("alert").filter(has_text=why)).to_be_visible()
    assert browser.stored()["options"] == before


def test_the_options_page_tries_a_new_port(browser, helper):
    options = browser.own_page("options")
    enter(options, "Port", str(free_port()))
    expect(options.locator("#helper")).to_contain_text("The helper is not running")
    enter(options, "Port", f" {helper.port} ")
    expect(options.locator("#helper")).to_contain_text(f"is running.Version {VERSION}")


@pytest.mark.parametrize(
    ("version", "sentence"), [("0.0.9", "Update the helper"), ("10.0.0", "This extension is older")]
)
def test_popup_and_panel_say_which_side_to_update(browser, impostor, stand_in, version, sentence):
    hello, puzzled = {"name": "hintsmith", "version": version}, {"error": {"code": "bad_request"}}
    impostor(lambda request: hello if request["type"] == "hello" else puzzled)
    expect(browser.own_page("popup").locator("#helper")).to_contain_text(sentence)
    expect(stand_in(help=False).status).to_contain_text(sentence)


def test_settings_from_a_newer_version_are_left_alone(browser, stand_in):
    newer = {f"site {NYT}": {"version": 2, "collapsed": "sideways"}}
    browser.inside.evaluate("(newer) => chrome.storage.local.set(newer)", newer)
    tab = stand_in(help=False)
    expect(tab.panel).to_contain_text("saved by a newer Hintsmith")
    assert tab.hint("First") == "later"
    assert newer.items() <= browser.stored().items()


def test_shortcuts_press_buttons_unless_switched_off(browser, stand_in):
    tab = stand_in(help=False)
    tab.press("Hide hints")
    expect(tab.button("First")).to_be_hidden()
    tab.page.keyboard.press("Alt+Shift+Digit2")
    expect_row(tab, 1, "sonic")
    expect(tab.button("First")).to_be_visible()

    browser.set_options(shortcuts=False)
    expect(tab.status).to_contain_text("Pick a hint")
    tab.page.keyboard.press("Alt+Shift+Digit1")
    tab.page.keyboard.press("Backspace")
    expect_row(tab, 1, "soni")
