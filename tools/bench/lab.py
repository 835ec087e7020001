"""Time the lab's commands as whole processes, beside doddle and the published times.

    python -m venv ../doddle && ../doddle/bin/pip install doddle==1.6.0 "numpy<2"
    python -m tools.bench.lab --doddle ../doddle/bin/python --brown FILE [--only NAME,...]

doddle needs numpy<2, hence an environment of its own. It is told the opener; we work it out.
"""

import argparse
import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from tools.bench.measure import benchmark, report
from tools.programs import HINTSMITH
from tools.published.claims import published_pokemon
from tools.published.games import ENTRIES

PARTS = ("classic", "all", "cover", "pokemon")
_PUBLISHED = {"halving-letters": " (published: 1,200 s)", "halving": " (published: 480 s)"}
ONE_STEP = ["three-hints", *(entry.label for entry in ENTRIES if entry.name != "best"), *_PUBLISHED]
_DODDLE = """
import json
from doddle import Doddle
result = Doddle(solver_type="entropy").benchmark("SOARE")
print(json.dumps({"games": result.num_games(), "mean_guesses": result.mean()}))
"""


class Timed(NamedTuple):
    seconds: float
    cpu: float  # of the process and its workers
    reply: dict[str, Any]

    def __str__(self) -> str:
        return f"{self.seconds:7.2f} s {self.cpu:7.2f} s CPU"


def timed(command: list[str], runs: int = 1) -> Timed:
    """The median of some runs of a command that ends by printing JSON."""
    walls, cpus = [], []
    for _ in range(runs):
        started, before = time.perf_counter(), sum(os.times()[2:4])
        output = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
        walls.append(time.perf_counter() - started)
        cpus.append(sum(os.times()[2:4]) - before)
    reply = json.loads(output.splitlines()[-1])
    return Timed(statistics.median(walls), statistics.median(cpus), reply)


def ours(*arguments: object, runs: int = 1) -> Timed:
    return timed([*HINTSMITH, *map(str, arguments), "--json"], runs)


def _played(run: Timed) -> str:
    return f"{run}  {run.reply['games']:,} games, mean {run.reply['mean_guesses']:.3f}"


def classic(doddle: Path | None) -> None:
    run = ours("bench", "--game", "classic", "--strategy", "entropy", runs=5)
    report("entropy, classic", _played(run), "under 2 s", run.seconds < 2)
    if doddle:
        peer = timed([str(doddle), "-c", _DODDLE])
        slower = peer.seconds >= 20 * run.seconds
        report("doddle's entropy, classic", _played(peer), "20 times our time", slower)


def every_word() -> None:
    for label in ONE_STEP:
        run = ours("bench", "--game", "dictionary", "--strategy", *label.split())
        report(label + _PUBLISHED.get(label, ""), _played(run), "under 20 s", run.seconds < 20)


def cover(brown: Path | None) -> None:
    if brown:
        run = ours("openings", "--search", "cover", "--words", brown, runs=5)
        figure = f"{run}  {run.reply['sets']:,} sets"
        report("cover, Brown (published: 32.5 s)", figure, "under 0.5 s", run.seconds < 0.5)
    run = ours("openings", "--search", "cover")
    report("cover, nyt", f"{run}  {run.reply['sets']:,} sets")


def pokemon(folder: Path) -> None:
    published, words, answers = published_pokemon(), folder / "words.txt", folder / "answers.txt"
    words.write_text("\n".join(published.accepted), "utf-8")
    answers.write_text("\n".join(published.listed), "utf-8")
    for search, target in (("identify-greedy", ""), ("identify", "at most 2 in 30 s")):
        run = ours("openings", "--search", search, "--words", words, "--answers", answers)
        hard = len(run.reply["hard_to_identify"])
        holds = not target or (hard <= 2 and run.seconds < 30)
        report(f"{search}, 843 / 279", f"{run}  {hard} hard", target, holds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doddle", type=Path, help="a Python that has doddle")
    parser.add_argument("--brown", type=Path, help="the 3,890 Brown words")
    parser.add_argument("--only", default=",".join(PARTS), help="of %(default)s")
    arguments = parser.parse_args()
    if set(arguments.only.split(",")) - set(PARTS):
        parser.error(f"--only takes {', '.join(PARTS)}")
    with benchmark() as home:
        parts: dict[str, Callable[[], None]] = {
            "classic": lambda: classic(arguments.doddle),
            "all": every_word,
            "cover": lambda: cover(arguments.brown),
            "pokemon": lambda: pokemon(home),
        }
        for part in arguments.only.split(","):
            parts[part]()


if __name__ == "__main__":
    main()
