"""How near Best comes to the known optima, which are Alex Selby's.

    python -m tools.bench_search [positions] [salet] [lants]

Every move of a whole game is asked for afresh, as a player would ask.
"""

import json
import time
from collections import Counter
from pathlib import Path

import click
import numpy as np

from hintsmith.game.position import Position, read_position
from hintsmith.hints.best import BestHint, best
from hintsmith.rules.board import Row
from hintsmith.rules.patterns import pattern_text
from hintsmith.search.choice import best_word
from hintsmith.search.effort import EFFORTS
from hintsmith.sources.games import load_game

CASES = Path(__file__).parent.parent / "tests" / "cases" / "optimal.jsonl"
MID_GAME = 80  # the first cases; the rest are endgames
LOST = 0  # in a distribution of guesses
OPENINGS = {
    "salet": [("classic", False, 7_920), ("classic", True, 8_122)],
    "lants": [("dictionary", False, 52_896)],
}


def solved_positions() -> list[tuple[Position, int | None]]:
    """Each case with its optimal total, or None if no play wins every game."""
    game, cases = load_game("classic"), map(json.loads, CASES.read_text().splitlines())
    return [(read_position(game, c["rows"], hard=c["hard"]), c["optimal_total"]) for c in cases]


def total_of(position: Position, hint: BestHint) -> int | None:
    """The hint's figures in the terms of the cases."""
    return round(hint.expected_guesses * len(position.candidates)) if hint.win_chance == 1 else None


def play_all(position: Position, word: int, effort: str) -> Counter[int]:
    """How many games take each number of guesses, playing this word and then Best."""
    lexicon, games = position.lexicon, Counter[int]()
    patterns = lexicon.patterns(np.array([word]), position.candidates)[0]
    for code in np.unique(patterns).tolist():
        after = position.after(Row(lexicon.words[word], pattern_text(code, lexicon.length)))
        if after.board.won:
            games[len(after.board.rows)] += 1
        elif after.board.over:
            games[LOST] += len(after.candidates)
        else:
            games += play_all(after, best_word(after, effort), effort)
    return games


def report_positions() -> None:
    cases = solved_positions()
    for effort in EFFORTS:
        start = time.process_time()
        hints = [(best(position, effort), position, total) for position, total in cases]
        optimal = sum(total_of(position, hint) == total for hint, position, total in hints)
        proved = sum(hint.proved for hint, _, _ in hints)
        seconds = time.process_time() - start
        print(f"{effort:6} {optimal} of {len(cases)} optimal, {proved} proved, {seconds:.1f} s CPU")


def report_opening(opener: str, effort: str) -> None:
    for name, hard, optimum in OPENINGS[opener]:
        start, position = time.process_time(), read_position(load_game(name), hard=hard)
        games = play_all(position, position.lexicon.words.index(opener), effort)
        total = sum(guesses * count for guesses, count in games.items())
        print(
            f"{name}{' hard' * hard} from {opener.upper()} at {effort}: {total:,} guesses "
            f"(optimum {optimum:,}), {games[LOST]} of {games.total():,} lost, "
            f"{time.process_time() - start:.1f} s CPU"
        )


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(["positions", *OPENINGS]))
@click.option("--effort", type=click.Choice(EFFORTS), default="deep", help="For whole games.")
def main(parts: tuple[str, ...], effort: str) -> None:
    for part in parts or ("positions", "salet"):
        if part == "positions":
            report_positions()
        else:
            report_opening(part, effort)


if __name__ == "__main__":
    main()
