"""Hold the engine in Chromium against the helper: python -m tools.check_parity [REQUESTS]"""

import sys
from collections import Counter
from typing import Any

from tests.browser.engine.parity import asking, engine_in, exchanges
from tests.browser.harness import launch
from tests.browser.processes import Helper
from tools.bench.measure import benchmark, report

Json = dict[str, Any]


def show_difference(request: Json, ours: Json, theirs: Json) -> None:
    short = {field: value for field, value in request.items() if field not in ("words", "history")}
    print(f"{short!s:.300}")
    for field in ours | theirs:
        if ours.get(field) != theirs.get(field):
            print(
                f"  {field}: {ours.get(field)!s:.400}\n    the helper: {theirs.get(field)!s:.400}"
            )


def main(number: int) -> None:
    asked: Counter[str] = Counter()
    refused = differing = 0
    with (
        benchmark() as home,
        Helper(home) as helper,
        asking(helper) as ask_helper,
        launch() as browser,
        engine_in(browser) as page,
    ):
        for request, ours, theirs in exchanges(page, ask_helper, number):
            asked[request.get("type", "hint")] += 1
            refused += "error" in theirs
            if ours != theirs:
                differing += 1
                show_difference(request, ours, theirs)
        for name, count in asked.most_common():
            report(f"  {name}", str(count))
        report("Requests that the helper refused", str(refused))
        report("Replies that differ", f"{differing} of {asked.total()}", "none", not differing)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
