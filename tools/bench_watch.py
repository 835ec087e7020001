"""What watching a page costs it: for each change while a game is played, and when idle.

python -m tools.bench_watch [--games N]

Chromium's own count of the tab's CPU time is taken with the general adapter watching, and, as the
baseline, for the same keys with nothing watching. A change is one batch of mutations.
"""

import argparse
import statistics
from dataclasses import replace
from typing import Any, NamedTuple

from hintsmith.sources.embedded import english_list
from tests.browser.general.adapter import WATCH
from tests.browser.general.clones import ADDRESS, TRAITS, Clone
from tests.browser.general.matches import Match
from tests.browser.harness import launch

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


class Cost(NamedTuple):
    change_ms: float
    idle_script_ms: float


def play(browser: Any, clone: Clone | Match, watched: bool) -> Cost:
    page = browser.open(clone, ADDRESS).page
    devtools = browser.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent(name: str) -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(each["value"] for each in metrics if each["name"] == name))

    if watched:
        page.evaluate(WATCH, ("/pages/general/index.js", "generalPage"))
    page.evaluate(COUNT_CHANGES)
    page.wait_for_timeout(2 * ROW_MS)
    start = spent("TaskDuration")
    for guess in GUESSES:
        page.keyboard.type(f"{guess}\n", delay=KEY_MS)
        page.wait_for_timeout(ROW_MS)
    playing = spent("TaskDuration") - start

    start = spent("ScriptDuration")
    page.wait_for_timeout(IDLE_MS)
    idle = spent("ScriptDuration") - start
    if watched and page.evaluate("reading.board.rows.length") != len(clone.saved + GUESSES):
        raise SystemExit(f"The game was misread: {page.evaluate('reading')}")
    cost = Cost(playing / page.evaluate("batches"), idle)
    page.close()
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="on each page; the median counts")
    games = range(parser.parse_args().games)
    print(f"{'CPU ms for each change':30}{'baseline':>9}{'watched':>9}{'cost':>7}{'idle ms':>9}")
    with launch() as browser:
        for name, clone in PAGES.items():
            slow = replace(clone, revealMs=KEY_MS) if isinstance(clone, Clone) else clone
            pairs = [(play(browser, slow, False), play(browser, slow, True)) for _ in games]
            bare = statistics.median(pair[0].change_ms for pair in pairs)
            watched = statistics.median(pair[1].change_ms for pair in pairs)
            idle = max(pair[1].idle_script_ms for pair in pairs)
            print(f"{name:30}{bare:9.2f}{watched:9.2f}{watched - bare:7.2f}{idle:9.2f}", flush=True)


if __name__ == "__main__":
    main()
