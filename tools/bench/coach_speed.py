"""The speed of the coach and the journal's statistics: python -m tools.bench.coach_speed"""

import datetime
import json
import random
import statistics
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import cycle

import hintsmith
from hintsmith.library.options import open_game
from hintsmith.sources.journal import journal_json
from hintsmith.sources.journal.store import journal_path, load_journal
from hintsmith.sources.stored import write_atomically
from tests.coach.players import ordinary_game, words_where
from tools.bench.measure import SPREAD, benchmark, cpu_seconds, p95, report, spread

PLAYED, STORED = 30, 2_000
DATE = "2026-08-01"


def main() -> None:
    game, rng = open_game(date=DATE), random.Random(0)
    times: dict[str, list[float]] = defaultdict(list)
    for answer in rng.sample(words_where(game, game.listed), PLAYED):
        rows = ordinary_game(rng, game, answer)
        times["review"].append(cpu_seconds(partial(hintsmith.review, rows, date=DATE)))
        hintsmith.journal_add(rows, date=DATE)
        for played, (guess, _) in enumerate(rows):
            board = rows[:played]
            times["check"].append(cpu_seconds(partial(hintsmith.check, guess, board, date=DATE)))
            times["nudge"].append(cpu_seconds(partial(hintsmith.nudge, board, 4, date=DATE)))
            times["best"].append(cpu_seconds(partial(hintsmith.hint, board, date=DATE)))
    report("CPU time", SPREAD)
    report("review", spread(times["review"]), "each under 2 s", max(times["review"]) < 2)
    report("check", spread(times["check"]), "p95 under 200 ms", p95(times["check"]) < 0.2)
    report("nudge with a test word", spread(times["nudge"]))
    report("baseline: Best", spread(times["best"]))

    # The games that were played are stored again and again, each on a day of its own.
    days = [str(datetime.date(2021, 6, 19) + datetime.timedelta(n)) for n in range(STORED)]
    text = journal_json(replace(e, date=day) for day, e in zip(days, cycle(load_journal().games)))
    write_atomically(journal_path(), text)
    took, five = cpu_seconds(hintsmith.stats), 5 * statistics.median(times["review"])
    what = f"statistics of {len(json.loads(text)['games']):,} games"
    report(what, f"{1000 * took:.0f} ms", f"five reviews, {1000 * five:.0f} ms", took <= five)


if __name__ == "__main__":
    with benchmark():
        main()
