"""Today's code beside the release, on the work of the release's benchmarks. Linux only.

    python -m tools.bench_released [hints] [coach] [lab] [--runs N]

Both versions run at once on one core, so that they meet the same noise, and are timed by their CPU.
The exit status is 1 if a figure is worse.
"""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import hintsmith
from tests.released.doors import unpack_release
from tools import bench_coach, bench_lab, bench_load
from tools.measure import HINTSMITH, MEASURED, benchmark, p95, report

NOISE = 1.02  # a version beside itself comes within this ratio

# The calls of bench_coach, through the library alone, as both versions have it.
_COACH = f"""
import hintsmith, json, sys, time
times = dict()
def timed(name, ask, *arguments):
    start = time.process_time()
    ask(*arguments, date="{bench_coach.DATE}")
    times.setdefault(name, []).append(time.process_time() - start)
for rows in json.load(sys.stdin):
    timed("review", hintsmith.review, rows)
    for played, (guess, _) in enumerate(rows):
        timed("check", hintsmith.check, guess, rows[:played])
        timed("nudge 4", hintsmith.nudge, rows[:played], 4)
        timed("Best", hintsmith.hint, rows[:played])
print(json.dumps(times))
"""


class Versions(NamedTuple):
    home: Path
    release: Path  # the folder that holds its package
    runs: int

    @property
    def folders(self) -> tuple[Path, Path]:
        return self.release, Path(hintsmith.__file__).parent.parent

    def outputs(self, command: list[str], stdin: str = "") -> Iterator[list[Any]]:
        """For each run, the JSON that the release and today's code printed."""
        (self.home / "stdin").write_text(stdin, "utf-8")
        for _ in range(self.runs):
            started = [self._start(command, folder) for folder in self.folders]
            printed = [process.communicate()[0] for process in started]
            if any(process.returncode for process in started):
                sys.exit(f"{command[-6:]} failed.")
            yield list(map(json.loads, printed))

    def _start(self, command: list[str], folder: Path) -> subprocess.Popen[str]:
        variables = os.environ | {"PYTHONPATH": str(folder)}
        with (self.home / "stdin").open() as stdin:
            return subprocess.Popen(
                command, stdin=stdin, stdout=subprocess.PIPE, text=True, env=variables
            )

    def command(self, what: str, *arguments: str, stdin: str = "", memory: bool = False) -> None:
        """A whole process."""
        runs = list(self.outputs([*MEASURED, *HINTSMITH, *arguments], stdin))
        compare(what, [[1000 * each["cpu"] for each in pair] for pair in runs], "ms")
        if memory:
            compare(f"{what}, peak", [[each["peak"] for each in pair] for pair in runs], "MB")


def compare(what: str, pairs: list[list[float]], unit: str) -> None:
    before, now = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(new / old for old, new in pairs)
    figure = f"{before:8.1f} to {now:8.1f} {unit}  {ratio:5.2f}"
    report(what, figure, "no worse", ratio <= NOISE)


def hints(versions: Versions) -> None:
    third = "hint", "--kind", "third"
    brief = versions._replace(runs=5 * versions.runs)
    brief.command("one hint", *third, "later:BYBYY", "sonic:BBBBB", memory=True)
    versions.command("batch", "hint", "--batch", stdin=bench_load.batch_lines(), memory=True)
    for what, row, path in bench_load.large_files():
        versions.command(f"Third, {what}", *third, row, "--words", str(path), memory=True)


def coach(versions: Versions) -> None:
    games = json.dumps(list(bench_coach.casual_games()))
    runs = list(versions.outputs([sys.executable, "-c", _COACH], games))
    for name in runs[0][0]:
        for label, figure in (("median", statistics.median), ("p95", p95)):
            pairs = [[1000 * figure(times[name]) for times in pair] for pair in runs]
            compare(f"{name}, {label}", pairs, "ms")


def lab(versions: Versions) -> None:
    versions.command("entropy, classic", "bench", "--game", "classic", "--strategy", "entropy")
    for label in bench_lab.ONE_STEP:
        versions.command(label, "bench", "--game", "dictionary", "--strategy", *label.split())
    versions.command("cover", "openings", "--search", "cover")
    lists = bench_lab.pokemon_files(versions.home)
    for search in ("identify-greedy", "identify"):
        versions.command(search, "openings", "--search", search, *lists)


def main() -> None:
    parts = {"hints": hints, "coach": coach, "lab": lab}
    parser = argparse.ArgumentParser(description="Time today's code beside the release.")
    parser.add_argument("parts", nargs="*", default=list(parts), help=f"of {', '.join(parts)}")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    if set(arguments.parts) - set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with benchmark() as home:
        release = unpack_release(home / "release", "helper") / "helper"
        versions = Versions(home, release, arguments.runs)
        for folder in versions.folders:  # as pip would at install
            compileall.compile_dir(folder, quiet=1)
        for part in arguments.parts:
            parts[part](versions)


if __name__ == "__main__":
    main()
