"""What the coach says to simulated players, checked by brute force.

python -m tools.bench.story [lessons] [nudges] [--show N]
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from functools import cache

import hintsmith
from hintsmith.library.options import open_game, open_position
from tests import plain
from tests.coach.players import ladder, ordinary_game, words_where
from tests.coach.truth import Words, false_in_nudge, false_in_review, spelt_out
from tools.bench.measure import benchmark, report

DATE = "2026-08-01"
REVIEWS, NUDGED_GAMES = 200, 2000
CARE = 0.6, 0.8, 1.0  # how often each player heeds every clue
GOOD_GAME = 90  # a score
Rows = tuple[tuple[str, str], ...]


def ordinary_games(count: int) -> Iterator[tuple[Rows, str, bool]]:
    """Rows, answer and mode, of players from the careless to the careful."""
    game, rng = open_game(date=DATE, past_answers=False), random.Random(0)
    for number, answer in enumerate(rng.sample(words_where(game, game.listed), count)):
        hard, care = number % 5 == 0, CARE[number % len(CARE)]
        yield tuple(ordinary_game(rng, game, answer, hard, care)), answer, hard


def lessons(show: int) -> None:
    """Check each review's sentences. Every other one keeps to everyday words, as the panel's do."""
    game = open_game(date=DATE, past_answers=False)
    codes, careful, false, good = Counter[str](), Counter[str](), 0, []
    for number, (rows, answer, hard) in enumerate(ordinary_games(REVIEWS)):
        everyday = number % 2 == 0
        review = hintsmith.review(rows, answer=answer, date=DATE, hard=hard, everyday=everyday)
        codes[review.lesson_code] += 1
        if CARE[number % len(CARE)] == 1:
            careful[review.lesson_code] += 1
        wrong = false_in_review(review, game)
        false += len(wrong)
        if review.won and (review.score or 0) >= GOOD_GAME:
            good.append(review.lesson.startswith(("Well played", "Solved with the first")))
        if wrong or number < show:
            scores = " ".join(f"{row.guess}/{row.score}" for row in review.rows)
            mode = "hard" if hard else "normal"
            print(f"{scores}, {mode}: {review.share}\n  {review.lesson}", *wrong, sep="\n! ")
    for code, count in codes.most_common():
        report(f"lesson {code}", f"{count} of {REVIEWS}", "at most a third", 3 * count <= REVIEWS)
    code, count = careful.most_common(1)[0]
    report("the commonest, of the most careful", f"{code}: {count} of {careful.total()}")
    report("false sentences, in every row's lesson", str(false), "none", not false)
    report("good games praised", f"{sum(good)} of {len(good)}", "all", bool(good) and all(good))


def nudges() -> None:
    """Check each rung short of the question, as the player tries test words or ones that fit."""
    game, rng = open_game(date=DATE), random.Random(0)
    false: list[str] = []

    @cache
    def words_left(rows: Rows) -> Words:
        return Words(game, rows, words_left(rows[:-1]).all if rows else None)

    @cache
    def rungs(rows: Rows) -> list[hintsmith.Nudge]:
        found: list[hintsmith.Nudge] = ladder(open_position(rows, date=DATE, everyday=True), 5)
        false.extend(text for rung in found for text in false_in_nudge(rung, words_left(rows)))
        return found

    spoilt = 0
    for answer in rng.sample(words_where(game, game.listed), NUDGED_GAMES):
        guess, told = rng.choice(["slate", "adieu"]), list[str]()
        rows: Rows = ()
        while guess != answer and len(rows) < game.turns - 1:
            rows += ((guess, plain.colour(guess, answer)),)
            texts = [rung.text for rung in rungs(rows)]
            if spelt_out(answer, rows, told, texts):
                spoilt += 1
                print(answer, rows, told, texts)
            told += texts
            tests = [rung.word for rung in rungs(rows) if rung.word]
            guess = tests[0] if tests and rng.random() < 0.5 else rng.choice(words_left(rows).focus)
    report(f"answers spelt out in {NUDGED_GAMES:,} games", str(spoilt), "none", not spoilt)
    boards = rungs.cache_info().currsize
    report(f"false nudges on {boards:,} boards", str(len(false)), "none", not false)


def main() -> None:
    parser = argparse.ArgumentParser(description="Check what the coach says.")
    parser.add_argument("parts", nargs="*", default=["lessons", "nudges"])
    parser.add_argument("--show", type=int, default=0, help="print so many of the lessons")
    arguments = parser.parse_args()
    with benchmark():
        if "lessons" in arguments.parts:
            lessons(arguments.show)
        if "nudges" in arguments.parts:
            nudges()


if __name__ == "__main__":
    main()
