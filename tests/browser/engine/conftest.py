import pytest

from tests.browser.builds import built
from tests.browser.harness import launch
from tests.browser.processes import free_port


@pytest.fixture(scope="module")
def chromium():
    with launch(built() / "chromium") as launched:
        yield launched


@pytest.fixture
def browser(chromium):
    """Chromium with the zip, and nothing on the helper's port."""
    chromium.set_options(port=free_port())
    yield chromium
    chromium.reset()
