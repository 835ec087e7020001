"""The engine in Chromium: first visit, cold start, warm Best and memory, beside baselines.

python -m tools.bench.engine [--starts N] [--positions N]

Times are CPU times, and engine and baseline take turns.
Every start is in a new tab, which has a process of its own.
"""

import argparse
import random
import shutil
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from hintsmith import pattern
from tests.browser.builds import built, megabytes_sent, serving
from tests.browser.engine.parity import asking, engine_at, engine_in, requests
from tests.browser.harness import launch
from tests.browser.processes import Helper
from tests.browser.sites import nyt_words
from tools.bench.measure import SPREAD, benchmark, p95, report, seconds, spread
from tools.package.archives import untarred, write_folder
from tools.package.pins import NUMPY, PYODIDE, fetch

Browser = Any  # The harness has no annotations.
Page = Any
LISTED = 2309
BOARD = {"game": "nyt", "date": "2026-08-01", "kind": "best"}

ASK = """async (request) => {
    const { error } = await ask(request);
    if (error) throw new Error(error.message);
}"""
BARE_WORKER = f"""
import {{ loadPyodide }} from "./package/pyodide.mjs";
const python = await loadPyodide();
await python.loadPackage(new URL("{NUMPY.file}", import.meta.url).href);
python.runPython("import numpy");
postMessage({{}});
"""
BARE_ASK = """() => { ask = () => new Promise((resolve, reject) => {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = resolve;
    worker.onerror = reject;
}) }"""


def tabs() -> list[psutil.Process]:
    children = psutil.Process().children(recursive=True)
    return [each for each in children if "--type=renderer" in " ".join(each.cmdline())]


def cpu_clock(processes: list[psutil.Process]) -> Callable[[], float]:
    return lambda: sum(sum(each.cpu_times()[:2]) for each in processes if each.is_running())


def timed(page: Page, request: object = None) -> float:
    """The CPU seconds that the tabs spend until this one has its reply."""
    return seconds(partial(page.evaluate, ASK, request), cpu_clock(tabs()))


def first_visit(browser: Browser) -> None:
    sent: list[Path] = []
    with serving(built() / "site", sent) as address, browser.context.new_page() as page:
        page.goto(address)
        page.get_by_role("button", name="Best").click(timeout=0)
        page.get_by_text("guesses to go").wait_for(timeout=0)
    size = megabytes_sent(sent)
    whole = megabytes_sent(path for path in (built() / "site").rglob("*") if path.is_file())
    figure = f"{size:.1f} MB, of {whole:.1f} MB"
    report("Gzipped, until a first hint; the whole site", figure, "8.5 MB", size <= 8.5)


def cold_starts(browser: Browser, folder: Path, starts: int) -> None:
    write_folder(folder, untarred(fetch(PYODIDE)) | {"worker.js": BARE_WORKER.encode()})
    shutil.copy(fetch(NUMPY), folder)
    bare, ours = [], []
    with serving(folder) as address:
        for _ in range(starts):
            with browser.context.new_page() as page:
                page.goto(address)
                page.evaluate(BARE_ASK)
                bare.append(timed(page))
            with engine_in(browser) as page:
                ours.append(timed(page, BOARD))
    first, baseline = statistics.median(ours), statistics.median(bare)
    figure = f"{first:.2f} s, {first / baseline:.2f} of {baseline:.2f} s"
    report("First Best, cold; bare Pyodide and numpy", figure, "1.25", first <= 1.25 * baseline)
    with serving(built()) as address:
        for start in ("first", "second"):
            with engine_at(browser, f"{address}/firefox") as page:
                report(f"  the same from Firefox's files, {start}", f"{timed(page, BOARD):.2f} s")
                page.evaluate(ASK, BOARD)  # by then the bytecode is stored


def warm_best(page: Page, helper: Helper, positions: int) -> None:
    chance = random.Random(0)
    ours, theirs = [], []
    helper_clock = cpu_clock([psutil.Process(helper.process.pid)])
    with asking(helper) as ask_helper:
        for _ in range(positions + 1):
            answer, *guesses = chance.sample(nyt_words()[-LISTED:], chance.choice([2, 2, 3]))
            request = BOARD | {"rows": [[guess, pattern(guess, answer)] for guess in guesses]}
            ours.append(timed(page, request))
            theirs.append(seconds(partial(ask_helper, request), helper_clock))
    del ours[0], theirs[0]  # those were cold
    print(f"{'Warm Best':<20}{SPREAD}")
    print(f"{'  engine':<20}{spread(ours)}\n{'  helper':<20}{spread(theirs)}")
    ratio = p95(ours) / p95(theirs)
    report("Warm Best at p95, engine over helper", f"{ratio:.1f}", "2.5", ratio <= 2.5)


def megabytes() -> float:
    """What the browser's largest tab holds, less the pages that it shares with other processes."""
    return float(max(tab.memory_full_info().uss for tab in tabs())) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=3)
    parser.add_argument("--positions", type=int, default=60)
    arguments = parser.parse_args()
    with benchmark() as home, Helper(home) as helper, launch() as browser:
        for path in sorted(built().glob("*.zip")):
            report(path.name, f"{path.stat().st_size / 1e6:.1f} MB")
        first_visit(browser)
        cold_starts(browser, home / "bare", arguments.starts)
        with engine_in(browser) as page:
            warm_best(page, helper, arguments.positions)
            report("Memory of the engine's tab after those", f"{megabytes():.0f} MB")
            for request in requests(40):
                page.evaluate("(request) => ask(request)", request)
            held = megabytes()
            report(
                "  and after every type of request and game",
                f"{held:.0f} MB",
                "300 MB",
                held <= 300,
            )


if __name__ == "__main__":
    main()
