"""At any size and in any state, the panel leaves the game playable, and is within reach itself.

With $HINTSMITH_SAVED_PAGE set, the NYT's tests run on a saved copy of the real page.
"""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.general.clones import ADDRESS, Clone
from tests.browser.player import guess, start

# Sizes at which it once failed, and others drawn at random.
draw = random.Random(11).randint
SIZES = [(320, 568), (375, 667), (400, 800), (800, 600), (1024, 600), (1366, 650)]
SIZES += [(draw(320, 1100), draw(568, 900)) for _ in range(3)]
SMALLEST_TILE = 22

FAULTS = """([controls, tiles, smallest]) => {
    const hit = (root, node, x, y) => node.contains(root.elementFromPoint(x, y));
    const reachable = (node) => {
        const { left, right, top, bottom, width, height } = node.getBoundingClientRect();
        const [x, y] = [width / 4, height / 4];
        const points = [[left + x, top + y], [right - x, bottom - y]];
        return points.every((point) => hit(node.getRootNode(), node, ...point));
    };
    const all = (selector) => [...document.querySelectorAll(selector)];
    const host = document.querySelector("#hintsmith");
    const ours = [...host.shadowRoot.querySelectorAll("button")].filter(reachable);
    const { left, right, top, bottom } = host.getBoundingClientRect();
    const small = all(tiles).filter((tile) => tile.getBoundingClientRect().height < smallest);
    const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return [
        ...all(`${controls}, ${tiles}`).filter((node) => !reachable(node)).map((n) => n.outerHTML),
        ...small.map((tile) => `a tile of ${tile.getBoundingClientRect().height} px`),
        ...(ours.length ? [] : ["none of the panel's buttons can be pressed"]),
        ...(outside ? ["off screen"] : []),
    ].slice(0, 3);
}"""
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def expect_playable(tab, controls, tiles="no-tiles"):
    def faults():
        tab.page.evaluate(TWO_FRAMES)
        return tab.page.evaluate(FAULTS, [controls, tiles, SMALLEST_TILE])

    try:
        tab.wait_until(lambda: not faults())
    except AssertionError:
        pytest.fail(f"at {tab.page.viewport_size}: {faults()}")


def at_every_size(tab):
    for width, height in SIZES:
        tab.page.set_viewport_size({"width": width, "height": height})
        yield


def in_every_state(tab):
    """Leaves the panel as it found it."""
    tab.hint("Best")
    yield
    for name, sight in [("Words left", ".word"), ("Board", ".tile"), ("Settings", "input")]:
        expect(tab.open_sheet(name).locator(sight).first).to_be_in_viewport()
        yield
    tab.press("Hide hints")
    yield
    tab.press("Show hints")


def test_the_landing_screen(browser, nyt):
    tab = browser.open(nyt)
    expect(tab.panel).to_be_visible()
    for _ in at_every_size(tab):
        expect_playable(tab, "button")


def test_the_nyt_s_game(browser, nyt):
    tab = start(browser.open(nyt))
    guess(tab, "later")
    for _ in in_every_state(tab):
        for _ in at_every_size(tab):
            expect_playable(tab, "[data-key]", "[data-testid=tile]")


@pytest.mark.parametrize("keys", ["", "position: fixed; bottom: 0"], ids=["in the flow", "fixed"])
def test_a_game_that_does_not_fill_the_window(browser, keys):
    css = f".keys {{ width: 340px; {keys} }} button {{ width: 32px }}"
    tab = browser.open(Clone(saved=("later",), css=css), ADDRESS, (375, 667))
    browser.activate(tab)
    for _ in in_every_state(tab):
        expect_playable(tab, "button", ".t")


def test_the_review_is_within_reach_over_the_end_screen(browser, nyt):
    nyt.end_screen = True
    tab = start(browser.open(nyt))
    guess(tab, "later", "frame")
    tab.page.get_by_role("button", name="Share").wait_for()
    controls = "dialog button[aria-label=Close], dialog > button"
    for _ in at_every_size(tab):
        expect_playable(tab, controls)
    tab.page.set_viewport_size({"width": 375, "height": 667})
    expect_playable(tab, controls)
    review = tab.open_review()
    review.get_by_role("button", name="Share").click(trial=True)
    assert review.bounding_box()["width"] > 340
