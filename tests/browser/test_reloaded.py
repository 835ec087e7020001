"""Reloading the extension spoils the browser for other tests, so this one has its own."""

from playwright.sync_api import expect

from tests.browser.player import guess, start
from tests.browser.sites import StandIn


def test_a_tab_from_before_a_reload_says_what_to_do(chromium, helper):
    chromium.set_options(port=helper.port)
    tab = start(chromium.open(StandIn()))
    tab.hint("First")
    with chromium.inside.expect_event("close"):
        chromium.inside.evaluate("setTimeout(() => chrome.runtime.reload())")
    guess(tab, "later")
    tab.press("Second")
    expect(tab.status).to_have_text("The extension was reloaded. Reload this page to go on.")
    assert not tab.errors
