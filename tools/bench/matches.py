"""Best on several boards: its guesses beside doddle's entropy solver, and its speed.

    python -m tools.bench.matches [--only guesses|speed] [--doddle PYTHON] [--jobs N]

doddle takes seconds a game, so its rule is restated here and plays all the games. With --doddle
(see lab.py) the real one plays the first few as well, to time it and to hold the two together.
"""

import argparse
import json
import math
import subprocess
import time
from functools import lru_cache, partial
from itertools import compress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import hintsmith
from hintsmith.game.match import read_match
from hintsmith.lab.matches import MatchPlayer, play_match
from hintsmith.lab.trials import drawn_answers
from hintsmith.lab.workers import spread
from hintsmith.search.partitions import ranks
from hintsmith.sources.games import load_game
from hintsmith.strategies.registry import named_strategy
from hintsmith.strategies.strategy import Tuning
from tools.bench.measure import SPREAD, benchmark, cpu_seconds, p95, peak_megabytes, report
from tools.bench.measure import spread as columns

GAMES = {2: 2000, 4: 1000, 8: 400, 32: 100}
REAL_GAMES = 6  # of each size, for the real doddle
OPENER = "salet"
CLASSIC = load_game("classic")
LEXICON = CLASSIC.lexicon
LISTED = list(compress(LEXICON.words, CLASSIC.listed))
_DODDLE = """
import json, sys, time
from doddle.enums import SolverType
from doddle.factory import create_simul_engine
from doddle.views import NullRunReporter
from doddle.words import Word
how = {"solver_type": SolverType.ENTROPY, "lazy_eval": False, "reporter": NullRunReporter()}
engine = create_simul_engine(5, **how)
start = time.process_time()
games = [engine.run([*map(Word, each)], [Word("salet")]) for each in json.load(sys.stdin)]
print(json.dumps([[game.rounds for game in games], time.process_time() - start]))
"""


@lru_cache(maxsize=400)
def _entropies(board: tuple[int, ...]) -> NDArray[np.float64]:
    """The entropy of each guess's groups, with 1/n more for a word that could be the answer."""
    words, count = np.array(board), len(board)
    growth = np.diff([n * math.log2(n or 1) for n in range(count + 1)])
    rank = ranks(LEXICON.kernel.by_answer(words, np.arange(len(LEXICON))))
    entropies: NDArray[np.float64] = math.log2(count) - growth.take(rank).mean(axis=0)
    entropies[words] += 1 / count
    return entropies


def entropy_guesses(answers: list[str]) -> int:
    """The guesses that doddle's rule takes: a known word, or the most entropy over all boards."""
    boards = {LEXICON.words.index(answer): np.flatnonzero(CLASSIC.listed) for answer in answers}
    guess, played = LEXICON.words.index(OPENER), 1
    while True:
        boards.pop(guess, None)
        for answer, words in boards.items():
            patterns = LEXICON.patterns_of(guess, words)
            boards[answer] = words[patterns == patterns[words == answer]]
        if not boards:
            return played
        choices = [words[0] for words in boards.values() if len(words) == 1]
        if not choices:
            total = np.sum([_entropies(tuple(words.tolist())) for words in boards.values()], axis=0)
            tied = np.flatnonzero(total > total.max() - 1e-9)
            choices = [*np.intersect1d(tied, np.concatenate(list(boards.values()))), *tied]
        guess, played = int(choices[0]), played + 1


def _both(player: MatchPlayer, answers: list[str]) -> tuple[int, bool, int, float]:
    start = time.process_time()
    game = play_match(player, answers)
    seconds = time.process_time() - start
    return len(game.rows), not game.credit, entropy_guesses(answers), seconds


def _player(boards: int) -> MatchPlayer:
    start = read_match(CLASSIC, [], boards)
    return MatchPlayer(start, named_strategy("best"), Tuning(opening=(OPENER,)))


def guesses(boards: int, doddle: Path | None, jobs: int) -> None:
    player, games = _player(boards), drawn_answers(LISTED, boards, GAMES[boards], 0)
    ours, lost, theirs, seconds = np.transpose(list(spread(partial(_both, player), games, jobs)))
    gain, their_losses = theirs - ours, int((theirs > player.start.turns).sum())
    error = gain.std(ddof=1) / math.sqrt(len(games))
    name = f"{boards} boards, {len(games)} games"
    figure = f"{ours.mean():.3f} against {theirs.mean():.3f}: {gain.mean():.3f} ± {error:.3f}"
    if boards < 32:
        report(name, figure, "ahead by two standard errors", gain.mean() > 2 * error)
    else:
        report(name, figure, "under 33.8", ours.mean() < 33.8)
    report(
        "  lost", f"{lost.sum():.0f} against {their_losses}", "no more", lost.sum() <= their_losses
    )
    report("  CPU a game", f"{seconds.mean():.3f} s")
    if doddle and boards < 32:
        first = games[:REAL_GAMES]
        run = subprocess.run(
            [doddle, "-c", _DODDLE],
            input=json.dumps(first),
            text=True,
            stdout=subprocess.PIPE,
            check=True,
        )
        rounds, cpu = json.loads(run.stdout)
        same = rounds == [entropy_guesses(answers) for answers in first]
        report("  doddle's CPU a game", f"{cpu / len(first):.3f} s", "as its rule here plays", same)


def speed() -> None:
    """Time every hint of some games, through the library, with the sizes taking turns."""
    times: dict[int, list[float]] = {1: [], 4: [], 32: []}
    for seed in range(30):
        for boards in (1, 1, 4, 32) if seed % 10 == 0 else (1, 1, 4):
            [answers] = drawn_answers(LISTED, boards, 1, seed * 100 + len(times[boards]))
            for match, _ in _player(boards).turns(answers):
                rows = [f"{row.guess}:{row.joined}" for row in match.rows]
                if not match.over:
                    times[boards].append(cpu_seconds(partial(hintsmith.hint, rows, game="classic")))
    print(f"{'CPU time of a quick hint':<28}{SPREAD}")
    for boards, each in times.items():
        print(f"{f'{boards} boards':<28}{columns(each)}")
    for boards, most in ((4, 2), (32, 10)):
        ratio = p95(times[boards]) / p95(times[1])
        report(f"p95, {boards} boards to one", f"{ratio:.2f}", f"at most {most}", ratio <= most)
    megabytes = peak_megabytes()
    report("memory", f"{megabytes:.0f} MB", "under 300 MB", megabytes < 300)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("guesses", "speed"))
    parser.add_argument("--boards", type=int, nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--doddle", type=Path)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    with benchmark():
        if arguments.only != "guesses":
            speed()
        if arguments.only != "speed":
            for size in arguments.boards:
                guesses(size, arguments.doddle, arguments.jobs)
