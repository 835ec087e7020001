"""`rank` beside Alex Selby's solver and his proved totals, on the classic game.

    python -m tools.bench.rank estimates CHECKOUT    the error of the figures given at once
    python -m tools.bench.rank totals CHECKOUT       proofs of a sample of his best openers
    python -m tools.bench.rank sample BINARY         CPU time to show that none beats SALET

Each time is that of the whole job, with its table of patterns.
"""

import random
import re
import resource
import statistics
import time
from pathlib import Path

import click

import hintsmith
from hintsmith.game.position import Position
from hintsmith.search.effort import EVERY, Meter
from hintsmith.search.problem import Problem
from hintsmith.search.proof import Prover, sharing_order
from hintsmith.sources.games import load_game
from tools.bench.search import EXISTING, selby

BEST_TOTAL, ANSWERS = 7_920, 2_315
PROVED = {False: "normal.top105.proven", True: "hard.top101.proven"}


def totals_in(path: Path) -> dict[str, int]:
    return {word: int(total) for word, total in re.findall(r"(\w+) (\d+)", path.read_text())}


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("checkout", type=EXISTING)
def estimates(checkout: Path) -> None:
    for name, hard in [*((name, hard) for hard, name in PROVED.items()), ("normal.n100", False)]:
        his = totals_in(checkout / name)
        ours = hintsmith.rank(game="classic", hard=hard, top=12_972).openers
        errors = {
            o.word: abs(o.expected_guesses - his[o.word] / ANSWERS) for o in ours if o.word in his
        }
        over = sum(error > 0.01 for error in errors.values())
        worst = max(errors, key=errors.__getitem__)
        print(
            f"{name}: {len(errors):,} words, mean error {statistics.fmean(errors.values()):.4f}, "
            f"most {errors[worst]:.4f} ({worst}), {over:,} over 0.01"
        )


@main.command()
@click.argument("checkout", type=EXISTING)
@click.option("--count", default=5, help="Of each list.")
def totals(checkout: Path, count: int) -> None:
    for hard, name in PROVED.items():
        his = totals_in(checkout / name)
        for word in random.Random(0).sample(list(his), min(count, len(his))):
            start = time.process_time()
            [ours] = hintsmith.rank(word, game="classic", hard=hard, effort="proof").openers
            seconds = time.process_time() - start
            print(
                f"{name} {word}: {ours.total_guesses}, his {his[word]}, {seconds:.1f} s", flush=True
            )
            if not ours.proved or ours.total_guesses != his[word]:
                raise click.ClickException("They differ.")


@main.command()
@click.argument("binary", type=EXISTING)
@click.option("--count", default=60)
@click.option("--seed", default=0)
def sample(binary: Path, count: int, seed: int) -> None:
    game = load_game("classic")
    words = game.lexicon.words
    drawn = random.Random(seed).sample(range(len(words)), count)

    start, problem = time.process_time(), Problem.of(Position(game))
    prover = Prover(problem, Meter(EVERY), many=True)
    if any(prover.outlook_below(word, BEST_TOTAL) for word in sharing_order(problem, drawn)):
        raise click.ClickException("An opener beats SALET.")
    ours = time.process_time() - start
    print(f"{count} openers: ours {ours:.1f} s", flush=True)

    selby(binary, f"-s -b{BEST_TOTAL} -t sample", [words[word] for word in drawn])
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    his = usage.ru_utime + usage.ru_stime
    print(f"Selby's {his:.1f} s, ratio {ours / his:.3f}")


if __name__ == "__main__":
    main()
