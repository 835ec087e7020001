"""The coach's speed, and a whole hint process: python -m tools.bench_coach

The exit status is 1 if a target is missed.
"""

import compileall
import random
import statistics
import subprocess
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import hintsmith
from hintsmith.library.options import open_game
from tools.measure import SPREAD, benchmark, p95, report, seconds, spread

GAMES, PROCESSES = 40, 60
DATE = "2026-08-01"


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


def casual_games() -> Iterator[list[tuple[str, str]]]:
    game, rng = open_game(date=DATE), random.Random(0)
    listed = [word for word, yes in zip(game.lexicon.words, game.listed, strict=True) if yes]
    return (casual_game(rng, listed) for _ in range(GAMES))


def coach() -> None:
    """Every row of each game is checked and nudged, beside Best on the same board."""
    times: dict[str, list[float]] = defaultdict(list)
    for rows in casual_games():
        times["review"].append(seconds(partial(hintsmith.review, rows, date=DATE)))
        for played, (guess, _) in enumerate(rows):
            board = rows[:played]
            times["check"].append(seconds(partial(hintsmith.check, guess, board, date=DATE)))
            times["nudge 4"].append(seconds(partial(hintsmith.nudge, board, 4, date=DATE)))
            times["Best (baseline)"].append(seconds(partial(hintsmith.hint, board, date=DATE)))
    report("", SPREAD)
    report("review", spread(times["review"]), "each under 2 s", max(times["review"]) < 2)
    report("check", spread(times["check"]), "p95 under 200 ms", p95(times["check"]) < 0.2)
    for name in ("nudge 4", "Best (baseline)"):
        report(name, spread(times[name]))


def start_up() -> None:
    """The two processes take turns, so that both meet the same noise."""
    # pip compiles numpy at install, but not a checkout; PYTHONDONTWRITEBYTECODE would skew it.
    compileall.compile_dir(Path(hintsmith.__file__).parent, quiet=1)
    script = str(Path(sysconfig.get_path("scripts")) / "hintsmith")
    commands = (
        [sys.executable, "-c", "import numpy"],
        [script, "hint", "later:BYBYY", "sonic:BBBBB", "--kind", "third"],
    )
    runs = [partial(subprocess.run, each, check=True, capture_output=True) for each in commands]
    pairs = [[seconds(run) for run in runs] for _ in range(PROCESSES)]
    numpy, ours = (statistics.median(each) for each in zip(*pairs, strict=True))
    report("baseline: import numpy", f"{1000 * numpy:.0f} ms")
    report("hint --kind third", f"{1000 * ours:.0f} ms", "under twice that", ours < 2 * numpy)


if __name__ == "__main__":
    with benchmark():
        start_up()
        coach()
