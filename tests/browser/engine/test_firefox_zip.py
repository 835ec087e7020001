"""firefox.zip, with no helper."""

from tests.browser.builds import built
from tests.browser.firefox.bidi import launch
from tests.browser.player import FRAME_GAME
from tests.browser.processes import free_port
from tests.browser.sites import ANSWERS, DAILY

HELLO = "import('/link/relay.js').then((relay) => relay.askBackground({ type: 'hello' }))"
CLOSE_HELP = "document.querySelector('dialog [aria-label=Close]')"
TURNED = """[...document.querySelectorAll('[data-testid=tile][data-animation=idle]')]
    .filter((tile) => /correct|present|absent/.test(tile.dataset.state)).length"""
KEPT_BYTECODE = """new Promise((resolve) => {
    indexedDB.open("/bytecode").onsuccess = ({ target: { result } }) => {
        const keys = result.transaction("FILE_DATA").objectStore("FILE_DATA").getAllKeys();
        keys.onsuccess = () => resolve(keys.result.some((path) => /numpy.*pyc$/.test(path)));
    };
})"""


def test_the_zip_wins_a_game_by_clicking_with_no_helper(nyt):
    with launch(built() / "firefox.zip") as firefox:
        firefox.set_options(port=free_port())
        tab = firefox.open(nyt, DAILY)
        tab.click("document.querySelector('[data-testid=Play]')")
        assert firefox.inside.evaluate(HELLO)["engine"]
        tab.click(CLOSE_HELP)
        for number, (button, word) in enumerate(FRAME_GAME, 1):
            tab.expect_status("Pick a hint")
            assert tab.hint(button) == word
            tab.keys("Enter")
            tab.wait(f"{TURNED} === {5 * number}")
        tab.expect_status("Solved in 5")
        assert sum(ANSWERS in address for address in firefox.requests) == 1
        assert firefox.inside.evaluate(KEPT_BYTECODE)
