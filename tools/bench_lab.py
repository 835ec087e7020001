"""Time the lab's commands as whole processes, beside doddle and the published times.

    python -m venv ../doddle && ../doddle/bin/pip install doddle==1.6.0 "numpy<2"
    python -m tools.bench_lab --doddle ../doddle/bin/python --brown FILE [--only NAME,...]

doddle needs numpy<2, hence an environment of its own. It is told the opener; we work it out.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tools.published.claims import published_pokemon
from tools.published.games import ENTRIES

PARTS = ("classic", "all", "cover", "pokemon")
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


class Line(NamedTuple):
    job: str
    timed: Timed
    remark: str
    met: bool | None = None  # whether it is within its target, if it has one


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
    return timed([sys.executable, "-m", "hintsmith", *map(str, arguments), "--json"], runs)


def _played(run: Timed) -> str:
    return f"{run.reply['games']:,} games, mean {run.reply['mean_guesses']:.3f}"


def classic(doddle: Path | None) -> Iterator[Line]:
    run = ours("bench", "--game", "classic", "--strategy", "entropy", runs=5)
    yield Line("entropy, classic", run, f"{_played(run)}; target 2 s", run.seconds < 2)
    if doddle:
        peer = timed([str(doddle), "-c", _DODDLE])
        ratio = peer.seconds / run.seconds
        remark = f"{_played(peer)}; {ratio:.1f} times our time; target 20"
        yield Line("doddle's entropy, classic", peer, remark, ratio >= 20)


def every_word() -> Iterator[Line]:
    labels = [entry.label for entry in ENTRIES if entry.name != "best"]
    for label in ["three-hints", *labels, "halving-letters", "halving"]:
        run = ours("bench", "--game", "dictionary", "--strategy", *label.split())
        published = {"halving-letters": "; published 1,200 s", "halving": "; published 480 s"}
        remark = f"{_played(run)}; target 20 s{published.get(label, '')}"
        yield Line(label, run, remark, run.seconds < 20)


def cover(brown: Path | None) -> Iterator[Line]:
    if brown:
        run = ours("openings", "--search", "cover", "--words", brown, runs=5)
        remark = f"{run.reply['sets']:,} sets; target 0.5 s; published 32.5 s"
        yield Line("cover, Brown", run, remark, run.seconds < 0.5)
    run = ours("openings", "--search", "cover")
    yield Line("cover, nyt", run, f"{run.reply['sets']:,} sets")


def pokemon(folder: Path) -> Iterator[Line]:
    lists, words, answers = published_pokemon(), folder / "words.txt", folder / "answers.txt"
    words.write_text("\n".join(lists.accepted), "utf-8")
    answers.write_text("\n".join(lists.listed), "utf-8")
    for search in ("identify-greedy", "identify"):
        run = ours("openings", "--search", search, "--words", words, "--answers", answers)
        hard = len(run.reply["hard_to_identify"])
        if search == "identify":
            remark = f"{hard} hard; target 2 in 30 s"
            yield Line(f"{search}, 843 / 279", run, remark, hard <= 2 and run.seconds < 30)
        else:
            yield Line(f"{search}, 843 / 279", run, f"{hard} hard; the baseline")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doddle", type=Path, help="a Python that has doddle")
    parser.add_argument("--brown", type=Path, help="the 3,890 Brown words")
    parser.add_argument("--only", default=",".join(PARTS), help="of %(default)s")
    arguments = parser.parse_args()
    if set(arguments.only.split(",")) - set(PARTS):
        parser.error(f"--only takes {', '.join(PARTS)}")
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HINTSMITH_HOME"] = folder
        parts = {
            "classic": classic(arguments.doddle),
            "all": every_word(),
            "cover": cover(arguments.brown),
            "pokemon": pokemon(Path(folder)),
        }
        for part in arguments.only.split(","):
            for job, run, remark, met in parts[part]:
                verdict = {True: "met", False: "MISSED", None: ""}[met]
                times = f"{run.seconds:7.2f} s {run.cpu:7.2f} s CPU"
                print(f"{job:35} {times}  {verdict:6}  {remark}", flush=True)
                missed += met is False
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
