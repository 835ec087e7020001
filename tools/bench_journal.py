"""Statistics over 2,000 stored games, beside five reviews: python -m tools.bench_journal

The exit status is 1 if the target is missed.
"""

import datetime
import json
import random
import statistics
from dataclasses import replace
from functools import partial
from itertools import cycle

import hintsmith
from hintsmith.library.options import LOCAL, open_game
from hintsmith.protocol.messages import reply_to
from hintsmith.sources.journal import journal_json
from hintsmith.sources.journal.store import journal_path, load_journal
from hintsmith.sources.stored import write_atomically
from tools.bench_coach import DATE, casual_game
from tools.measure import benchmark, cpu_seconds, report

PLAYED, STORED, RUNS = 30, 2_000, 5


def main() -> None:
    """The games that were played are stored again and again, on 2,000 days."""
    game, rng = open_game(date=DATE), random.Random(0)
    listed = [word for word, yes in zip(game.lexicon.words, game.listed, strict=True) if yes]
    played = [casual_game(rng, listed) for _ in range(PLAYED)]
    reviews = [cpu_seconds(partial(hintsmith.review, rows, date=DATE)) for rows in played]
    for rows in played:
        hintsmith.journal_add(rows, date=DATE)
    days = [str(datetime.date(2021, 6, 19) + datetime.timedelta(n)) for n in range(STORED)]
    text = journal_json(replace(e, date=day) for day, e in zip(days, cycle(load_journal().games)))
    message = json.dumps({"type": "stats", "journal": json.loads(text)})

    def from_the_file() -> float:
        write_atomically(journal_path(), text)  # or it would be remembered
        return cpu_seconds(hintsmith.stats)

    five = 5 * statistics.median(reviews)
    report("baseline: five median reviews", f"{1000 * five:.0f} ms")
    for what, run in (
        ("from the file", from_the_file),
        ("from a message", partial(cpu_seconds, partial(reply_to, message, LOCAL))),
    ):
        took = statistics.median(run() for _ in range(RUNS))
        figure = f"{1000 * took:.0f} ms, for {len(text) / 1e6:.1f} MB"
        report(f"{hintsmith.stats().games:,} games {what}", figure, "no longer", took <= five)


if __name__ == "__main__":
    with benchmark():
        main()
