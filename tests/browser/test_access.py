"""What axe-core can tell of each state, in each theme."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import axe_violations
from tests.browser.player import erase, guess


@pytest.mark.parametrize(
    ("theme", "size"), [("", None), ("dark", (400, 800)), ("colorblind", None)], ids=str
)
def test_the_panel(browser, stand_in, theme, size):
    browser.set_options(check=True)
    tab = stand_in(theme=theme, size=size, help=False)

    def expect_clean(sight):
        tab.panel.locator(sight).first.wait_for()
        assert axe_violations(tab.page, "#hintsmith") == []

    guess(tab, "later", "sonic", "ready")
    tab.page.keyboard.type("later")
    tab.open_sheet("Words left")
    tab.panel.locator(".cautions").wait_for()
    expect_clean(".word")
    tab.open_sheet("Board")
    expect_clean(".tile")
    tab.open_sheet("Settings")
    expect_clean("select")
    erase(tab)
    guess(tab, "frame", first=4)
    tab.open_review()
    expect_clean(".lesson")

    looks = {"": "hintsmith", "dark": "hintsmith dark", "colorblind": "hintsmith contrast"}
    expect(tab.panel).to_have_class(looks[theme])


@pytest.mark.parametrize("name", ["options", "popup"])
def test_the_extension_s_own_pages(browser, name):
    page = browser.own_page(name)
    page.get_by_text("The helper is running").wait_for()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert axe_violations(page) == []
