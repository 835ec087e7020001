"""Time from a click on a hint to the word standing in the row, in Chromium with the real extension.

python -m tools.bench_click [--games N] [--pauses N] [--saved-page FOLDER]

The page's own clock times it, from the click event to the change that completes the row. The
baseline is the floor that the page sets: a button of its own that sends it five keys.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tests.browser.harness import launch
from tests.browser.player import erase, guess, start
from tests.browser.processes import Helper
from tests.browser.sites import SavedPage, StandIn, nyt_words
from tools.measure import SPREAD, benchmark, spread

BUTTONS = ("First", "Second", "Third", "Best")
GLANCE_S, THOUGHT_S = 1, 35
LISTED = 2309
Tab = Any  # The harness has no annotations.

STOPWATCH = """(number) => {
    const row = document.querySelector(`[aria-label="Row ${number}"]`);
    window.lap = new Promise((resolve) => {
        addEventListener("click", ({ timeStamp }) => {
            const observer = new MutationObserver(() => {
                if (row.textContent.length < 5) return;
                observer.disconnect();
                resolve(performance.now() - timeStamp);
            });
            observer.observe(row, { subtree: true, childList: true, characterData: true });
        }, { capture: true, once: true });
        setTimeout(resolve, 20000, null);
    });
}"""
PLAIN_BUTTON = """() => {
    const button = document.body.appendChild(document.createElement("button"));
    button.textContent = "Baseline";
    button.style = "position: fixed; left: 0; bottom: 0";
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = async () => {
        for (const key of "later") await dispatchEvent(new KeyboardEvent("keydown", { key }));
    };
}"""


def time_click(tab: Tab, button: Any, row: int) -> float:
    """Seconds from a click until that row, which is emptied first, is full."""
    erase(tab)
    tab.page.evaluate(STOPWATCH, row)
    button.click()
    elapsed = tab.page.evaluate("lap")
    if elapsed is None:
        raise SystemExit(f"No word was typed. The panel says: {tab.status.inner_text()}")
    return float(elapsed) / 1000


def warm_clicks(tab: Tab, pause: float) -> Iterator[float]:
    """Each button on the second and third rows; with no pause, only one click can be first."""
    for row, opener in enumerate(("later", "sonic"), 1):
        erase(tab)
        guess(tab, opener, first=row)
        tab.page.wait_for_timeout(1000 * pause)
        for name in BUTTONS if pause else ["Third"]:
            yield time_click(tab, tab.button(name), row + 1)


def clicks_after_thought(browser: Any, tab: Tab) -> Iterator[float]:
    guess(tab, "later")
    tab.page.wait_for_timeout(1000 * THOUGHT_S)
    for name in BUTTONS * 5:
        # A debugger keeps the background script alive, so stop it as the browser would have.
        browser.stop_background()
        tab.wait_until(lambda: not browser.background_runs())
        yield time_click(tab, tab.button(name), 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8, help="games for the warm clicks")
    parser.add_argument("--pauses", type=int, default=1, help=f"games with a {THOUGHT_S} s pause")
    parser.add_argument("--saved-page", type=Path, help="a copy of the real page to play on")
    arguments = parser.parse_args()
    answers = [word for word in nyt_words()[-LISTED:] if word not in ("later", "sonic")]
    draw = random.Random(0).choice
    baseline: list[float] = []
    warm: list[float] = []
    hasty: list[float] = []
    cold: list[float] = []

    with benchmark() as home, Helper(home) as helper, launch() as browser:

        def games(count: int) -> Iterator[Tab]:
            for _ in range(count):
                browser.reset()
                browser.set_options(port=helper.port, guard=False)
                folder, answer = arguments.saved_page, draw(answers)
                site = SavedPage(folder, answer) if folder else StandIn(answer=answer, help=False)
                yield start(browser.open(site))

        for tab in games(arguments.games):
            tab.page.evaluate(PLAIN_BUTTON)
            warm += warm_clicks(tab, GLANCE_S)
            baseline += [time_click(tab, tab.page.get_by_text("Baseline"), 3) for _ in range(4)]
        for tab in games(arguments.games):
            hasty += warm_clicks(tab, 0)
        for tab in games(arguments.pauses):
            cold += clicks_after_thought(browser, tab)

    print(f"{'Click to typed word':48}{SPREAD}")
    for name, times in [
        ("Baseline: the page's own button", baseline),
        (f"{GLANCE_S} s after the row settles", warm),
        ("Third, the moment that the row settles", hasty),
        (f"After {THOUGHT_S} s, with the background script stopped", cold),
    ]:
        if times:
            print(f"{name:48}{spread(times)}")


if __name__ == "__main__":
    main()
