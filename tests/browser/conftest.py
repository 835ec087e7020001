import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.browser import player
from tests.browser.fakes import listening, relay_to
from tests.browser.harness import launch
from tests.browser.processes import Helper
from tests.browser.sites import DAILY, SavedPage, StandIn


@pytest.fixture(scope="session")
def helper(tmp_path_factory):
    with Helper(tmp_path_factory.mktemp("helper")) as running:
        yield running


# No wider than a module: Playwright holds an event loop, beside which asyncio tests cannot run.
@pytest.fixture(scope="module")
def chromium():
    with launch() as launched:
        yield launched


@pytest.fixture
def browser(chromium, helper):
    """Chromium with nothing stored, and the extension set to the helper's port."""
    chromium.set_options(port=helper.port)
    yield chromium
    chromium.reset()


@pytest.fixture
def stand_in(browser):
    """Open the stand-in with some traits (see StandIn), and start its game."""

    def opened(address=DAILY, size=None, **traits):
        return player.start(browser.open(StandIn(**traits), address, size))

    return opened


@pytest.fixture
def nyt():
    """The saved page in the folder $HINTSMITH_SAVED_PAGE if that is set, else the stand-in."""
    folder = os.environ.get("HINTSMITH_SAVED_PAGE")
    return SavedPage(Path(folder)) if folder else StandIn(flip_ms=60, restore_ms=1000)


@pytest.fixture
def impostor(browser):
    """Point the extension at a program that replies with `answer(request)` (see fakes.py)."""
    with ExitStack() as stack:

        def started(answer):
            program = stack.enter_context(listening(answer))
            browser.set_options(port=program.port)
            return program

        yield started


@pytest.fixture
def requests(impostor, helper):
    """Every request that the extension sends to the real helper."""
    return impostor(relay_to(helper)).requests
