"""The panel's speed in Chromium: python -m tools.bench.browser click | watch"""

import random
import statistics
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from hintsmith.sources.embedded import english_list
from tests.browser.general.adapter import WATCH
from tests.browser.general.clones import ADDRESS, TRAITS, Clone
from tests.browser.general.matches import Match
from tests.browser.harness import launch
from tests.browser.player import erase, guess, start
from tests.browser.processes import Helper
from tests.browser.sites import SavedPage, StandIn, nyt_words
from tools.bench.measure import SPREAD, benchmark, spread

BUTTONS = ("First", "Second", "Third", "Best")
GLANCE_S, THOUGHT_S = 1, 35
LISTED = 2309
Tab = Any  # The harness has no annotations.

STOPWATCH = """(number) => {
    const row = document.querySelector(`[aria-label="Row ${number}"]`);
    window.lap = new Promise((resolve) => {
        addEventListener("click", ({ timeStamp }) => {
            const observer = new MutationObserver(() => {
                if (row.querySelector("[data-state=empty]")) return;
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

KEY_MS, ROW_MS, IDLE_MS = 60, 900, 3000
GUESSES = ("sound", "later", "grape", "crime", "frame")
ARTICLE = "<p>Some <a href=#>long</a> <b>article</b> <i>under</i> <u>it</u>.</p>" * 1000
WORDS = tuple(english_list(5).words.tolist()[::280])
PAGES: dict[str, Clone | Match] = {
    "Plain tiles": Clone(),
    "Two-faced tiles": TRAITS["two faces"],
    "Shadow roots": TRAITS["shadow roots"],
    "Redrawn on every key": TRAITS["drawn anew on each key"],
    "Among 5,000 other elements": Clone(html=ARTICLE),
    "4 boards": Match(answers=WORDS[:4]),
    "32 boards, after 20 guesses": Match(
        answers=WORDS[:32], saved=WORDS[16:36], turns=37, layout="grid", grows=True, ghosts=True
    ),
}
COUNT_CHANGES = """() => {
    window.batches = 0;
    const observer = new MutationObserver(() => batches++);
    const all = { subtree: true, childList: true, characterData: true, attributes: true };
    const watch = (root) => {
        observer.observe(root, all);
        for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) watch(shadowRoot);
    };
    watch(document);
}"""


@click.group(help=__doc__)
def main() -> None:
    pass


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
    """The time of each button on the second and third rows; with no pause, of Third alone."""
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


@main.command("click")
@click.option("--saved-page", type=Path, help="A copy of the real page to play on.")
def clicks(saved_page: Path | None) -> None:
    """Time a click on a hint until its word stands in the row, by the page's own clock."""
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
                word = draw(answers)
                site = (
                    SavedPage(saved_page, word) if saved_page else StandIn(answer=word, help=False)
                )
                yield start(browser.open(site))

        for tab in games(8):
            tab.page.evaluate(PLAIN_BUTTON)
            warm += warm_clicks(tab, GLANCE_S)
            baseline += [time_click(tab, tab.page.get_by_text("Baseline"), 3) for _ in range(4)]
        for tab in games(8):
            hasty += warm_clicks(tab, 0)
        for tab in games(1):
            cold += clicks_after_thought(browser, tab)

    print(f"{'Click to typed word':48}{SPREAD}")
    for name, times in [
        ("Baseline: the page's own button", baseline),
        (f"{GLANCE_S} s after the row settles", warm),
        ("Third, the moment that the row settles", hasty),
        (f"After {THOUGHT_S} s, with the background script stopped", cold),
    ]:
        print(f"{name:48}{spread(times)}")


def play(browser: Any, clone: Clone | Match, watched: bool) -> tuple[float, float]:
    """The tab's CPU ms for each batch of mutations in a game, and those of scripts when idle."""
    page = browser.open(clone, ADDRESS).page
    devtools = browser.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent(name: str) -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(each["value"] for each in metrics if each["name"] == name))

    if watched:
        page.evaluate(WATCH, ("/adapters/general/index.js", "generalPage"))
    page.evaluate(COUNT_CHANGES)
    page.wait_for_timeout(2 * ROW_MS)
    start = spent("TaskDuration")
    for word in GUESSES:
        page.keyboard.type(f"{word}\n", delay=KEY_MS)
        page.wait_for_timeout(ROW_MS)
    playing = spent("TaskDuration") - start

    start = spent("ScriptDuration")
    page.wait_for_timeout(IDLE_MS)
    idle = spent("ScriptDuration") - start
    if watched and page.evaluate("reading.board.rows.length") != len(clone.saved + GUESSES):
        raise SystemExit(f"The game was misread: {page.evaluate('reading')}")
    cost = playing / page.evaluate("batches"), idle
    page.close()
    return cost


@main.command()
@click.option("--games", default=3, help="On each page; the median counts.")
def watch(games: int) -> None:
    """Take what the general adapter's watching costs a page, beside the same keys unwatched."""
    print(f"{'CPU ms for each change':30}{'baseline':>9}{'added':>7}{'idle ms':>9}")
    with launch() as browser:
        for name, clone in PAGES.items():
            slow = replace(clone, revealMs=KEY_MS) if isinstance(clone, Clone) else clone
            runs = [play(browser, slow, False) + play(browser, slow, True) for _ in range(games)]
            bare, _, watched, idle = map(statistics.median, zip(*runs, strict=True))
            print(f"{name:30}{bare:9.2f}{watched - bare:7.2f}{idle:9.2f}", flush=True)


if __name__ == "__main__":
    main()
