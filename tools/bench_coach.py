"""The coach's speed, and a whole hint process: python -m tools.bench_coach

The exit status is 1 if a target is missed.
"""

import compileall
import random
import statistics
import subprocess
import sys
import sysconfig
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

import hintsmith
from hintsmith.library.options import open_game

GAMES, PROCESSES = 40, 60
DATE = "2026-08-01"


def timed(action: Callable[[], object]) -> float:
    """Milliseconds."""
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def casual_game(rng: random.Random, listed: list[str]) -> list[tuple[str, str]]:
    """The rows of a player who opens at random and then mostly heeds the clues."""
    answer = rng.choice(listed)
    rows: list[tuple[str, str]] = []
    while len(rows) < 6 and not (rows and rows[-1][0] == answer):
        heeds = rows and rng.random() < 0.8
        fitting = [each.word for each in hintsmith.candidates(rows, date=DATE) if each.likely]
        guess = rng.choice(fitting if heeds else listed)
        rows.append((guess, hintsmith.pattern(guess, answer)))
    return rows


def coach() -> bool:
    """Every row of each game is checked and nudged, beside Best on the same board."""
    game, rng = open_game(date=DATE), random.Random(0)
    listed = [word for word, yes in zip(game.lexicon.words, game.listed, strict=True) if yes]
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(GAMES):
        rows = casual_game(rng, listed)
        times["review"].append(timed(partial(hintsmith.review, rows, date=DATE)))
        for played, (guess, _) in enumerate(rows):
            board = rows[:played]
            times["check"].append(timed(partial(hintsmith.check, guess, board, date=DATE)))
            times["nudge 4"].append(timed(partial(hintsmith.nudge, board, 4, date=DATE)))
            times["Best (baseline)"].append(timed(partial(hintsmith.hint, board, date=DATE)))
    p95 = {name: statistics.quantiles(each, n=20)[-1] for name, each in times.items()}
    for name, each in times.items():
        print(
            f"{name:16} {len(each):4} runs  median {statistics.median(each):5.0f} ms  "
            f"p95 {p95[name]:5.0f} ms  worst {max(each):5.0f} ms"
        )
    print("Targets: check at p95 under 200 ms, and every review under 2,000 ms")
    return p95["check"] < 200 and max(times["review"]) < 2000


def start_up() -> bool:
    """The two processes take turns, so that both meet the same noise."""
    # pip compiles numpy at install, but not a checkout; PYTHONDONTWRITEBYTECODE would skew it.
    compileall.compile_dir(Path(hintsmith.__file__).parent, quiet=1)
    script = str(Path(sysconfig.get_path("scripts")) / "hintsmith")
    commands = (
        [sys.executable, "-c", "import numpy"],
        [script, "hint", "later:BYBYY", "sonic:BBBBB", "--kind", "third"],
    )
    runs = [partial(subprocess.run, each, check=True, capture_output=True) for each in commands]
    pairs = [[timed(run) for run in runs] for _ in range(PROCESSES)]
    numpy, ours = (statistics.median(each) for each in zip(*pairs, strict=True))
    print(
        f"hint --kind third: {ours:.0f} ms; import numpy: {numpy:.0f} ms; "
        f"ratio {ours / numpy:.2f} (target: under 2)"
    )
    return bool(ours < 2 * numpy)


if __name__ == "__main__":
    sys.exit(0 if all([start_up(), coach()]) else 1)
