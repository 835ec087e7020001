import pytest
from playwright.sync_api import sync_playwright

from tests.browser.app.phone import Phone
from tests.browser.harness import FLAGS, TIMEOUT_MS, chromium_program


@pytest.fixture(scope="module")
def plain_chromium():
    """Our own page needs no extension."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium_program(), args=FLAGS)


@pytest.fixture
def visit(plain_chromium, helper):
    """Open the page in a new tab of a phone that has stored nothing. The helper serves it."""
    phone = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
    context = plain_chromium.new_context(**phone, reduced_motion="reduce")
    context.set_default_timeout(TIMEOUT_MS)
    tabs = []

    def opened(address=""):
        tabs.append(Phone(context.new_page()))
        whole = address.startswith("http")
        tabs[-1].page.goto(address if whole else f"http://127.0.0.1:{helper.port}/{address}")
        return tabs[-1]

    yield opened
    context.close()
    assert [error for tab in tabs for error in tab.errors] == []
