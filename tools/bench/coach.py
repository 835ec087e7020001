"""Whether the coach's figures add up, and whether it agrees with itself.

python -m tools.bench.coach [sums] [luck] [offers]
"""

import argparse
import random
from collections.abc import Iterator
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import Any

import hintsmith
from hintsmith.library.options import open_game
from tests import plain
from tests.coach.players import objections, ordinary_game, words_where
from tools.bench.measure import benchmark, report

DATE = "2026-08-01"
GAMES, BOARDS = 300, 500
KINDS: list[dict[str, Any]] = [
    {"date": DATE},
    {"date": DATE, "everyday": True},
    {"date": DATE, "hard": True, "past_answers": True},
    {"date": None, "everyday": True, "hard": True},
    {"game": "classic"},
    {"length": 6},
]
DRAWS = 1200, 300, 300, 300, 300  # of Best's own games, for each of the first kinds
MANY = 20  # likely words
Rows = tuple[tuple[str, str], ...]


def played(count: int, rng: random.Random, options: dict[str, Any]) -> Iterator[tuple[Rows, str]]:
    """The rows and answers of players from the careless to the careful."""
    game = open_game(**options)
    for answer in rng.sample(words_where(game, game.listed), count):
        care = rng.choice([0.5, 0.8, 1.0])
        yield tuple(ordinary_game(rng, game, answer, options.get("hard", False), care)), answer


def sums() -> None:
    """Hold each game's sum against its guesses. Its opener and answer also make a win in two."""
    rng, errors, lost, in_two = random.Random(0), [], 0, []
    for options in KINDS:
        for number, (rows, answer) in enumerate(played(GAMES // len(KINDS), rng, options)):
            review: Any = hintsmith.review(rows, answer=answer, **options)
            guesses = len(rows) if review.won else len(rows) + 1
            by_row = sum(row.guesses_lost - row.luck_guesses for row in review.rows)
            errors.append(abs(review.par + review.guesses_lost - review.luck_guesses - guesses))
            errors.append(abs(review.par + by_row - guesses))
            lost += not review.won
            if number % 2 == 0 and rows[0][0] != answer:
                quick: Any = hintsmith.review([rows[0][0], answer], **options)
                if quick.rows[1].before.likely >= MANY:
                    in_two.append(quick.luck_word in ("lucky", "very lucky"))
    figure = f"{max(errors):.4f} ({lost} games lost)"
    report(f"the sum's largest error in {GAMES} games", figure, "0.02", max(errors) <= 0.02)
    report("wins in two that are lucky", f"{sum(in_two)} of {len(in_two)}", "all", all(in_two))


def luck() -> None:
    """Review Best's own games, on answers drawn by the odds."""
    for options, count in zip(KINDS, DRAWS, strict=False):
        words = hintsmith.candidates(**options)
        drawn = random.Random(1).choices(words, [word.chance for word in words], k=count)
        reviews = [best_s_review(word.word, **options) for word in drawn]
        lucks = [review.luck_guesses for review in reviews]
        mean, error = fmean(lucks), stdev(lucks) / sqrt(count)
        print(options)
        report("  mean luck", f"{mean:+.3f} ± {error:.3f}", "2 errors", abs(mean) <= 2 * error)
        marked = sum(row.score < 100 for review in reviews for row in review.rows)
        report("  hints marked down", str(marked), "none", not marked)


@cache
def best_s_review(answer: str, **options: Any) -> Any:
    rows: Rows = ()
    while len(rows) < 6 and answer not in dict(rows):
        word = best_word(rows, **options)
        rows += ((word, plain.colour(word, answer)),)
    return hintsmith.review(rows, **options)


@cache
def best_word(rows: Rows, **options: Any) -> str:
    return hintsmith.hint(rows, **options).word


def offers() -> None:
    """Check every word that Best, its alternatives and the nudges offer."""
    for hard in (False, True):
        options: dict[str, Any] = {"date": DATE, "hard": hard}
        games = played(BOARDS, random.Random(2), options)
        boards = (rows[:count] for rows, _ in games for count in range(1, len(rows)))
        words = objected = 0
        for number, rows in enumerate(list(dict.fromkeys(boards))[:BOARDS]):
            for word, found in objections(rows, everyday=number % 2 == 0, **options).items():
                words += 1
                if found:
                    objected += 1
                    print(rows, word, *found)
        what = f"objections on {BOARDS} boards, {'hard' if hard else 'normal'} mode"
        report(what, f"{objected} to {words:,} words", "none", not objected)


def main() -> None:
    parts = {"sums": sums, "luck": luck, "offers": offers}
    parser = argparse.ArgumentParser(description="Check the coach's figures.")
    parser.add_argument("parts", nargs="*", default=list(parts))
    with benchmark():
        for part in parser.parse_args().parts:
            parts[part]()


if __name__ == "__main__":
    main()
