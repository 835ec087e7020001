"""Playing a strategy against many answers, and adding up how it did."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from hintsmith.game.arrays import Words
from hintsmith.lab.player import Branch, Played, Player, Progress, unwatched
from hintsmith.lab.trials import Day, Trial, indices
from hintsmith.lab.workers import spread
from hintsmith.strategies.strategy import Strategy

WORST_WORDS = 10
_JOBS_PER_WORKER = 32  # enough for even loads and a lively progress bar
_FEW_GAMES = 100  # not worth starting a process for


@dataclass(frozen=True)
class BenchResult:
    """How one strategy did."""

    strategy: str
    opener: str | None  # None when the games did not all start alike
    games: int
    wins: float  # fractional when the last turn is shared
    win_rate: float  # 0 to 1
    total_guesses: float  # over the wins
    mean_guesses: float | None
    distribution: dict[int, float]  # wins by their number of guesses
    worst: tuple[str, ...]  # the lost answers first, then the longest games
    seconds: float


def longest_win(results: Iterable[BenchResult]) -> int:
    return max((turn for r in results for turn, wins in r.distribution.items() if wins), default=0)


def play_all(
    player: Player, answers: Words, workers: int = 1, progress: Progress = unwatched
) -> list[Played]:
    """A game for each answer, in the answers' alphabetical order."""
    outcomes = list(player.step(Branch(player.start.board.rows, answers)))
    games = [each for each in outcomes if isinstance(each, Played)]
    branches = [each for each in outcomes if isinstance(each, Branch)]
    progress(len(games))
    jobs = _bundles(branches, len(answers) // (workers * _JOBS_PER_WORKER))
    workers = workers if len(answers) > _FEW_GAMES else 1
    for ended in spread(partial(_finish, player), jobs, workers):
        games += ended
        progress(len(ended))
    return sorted(games)


def _bundles(branches: list[Branch], size: int) -> list[list[Branch]]:
    """Branches in lots of at least `size` games, the largest branches first."""
    bundles: list[list[Branch]] = []
    games = size
    for branch in sorted(branches, key=lambda branch: -len(branch.answers)):
        if games >= size:
            bundles.append([])
            games = 0
        bundles[-1].append(branch)
        games += len(branch.answers)
    return bundles


def _finish(player: Player, branches: list[Branch]) -> list[Played]:
    return [game for branch in branches for game in player.finish(branch)]


def run_bench(
    trial: Trial,
    strategy: Strategy,
    share_last_turn: bool = False,
    workers: int = 1,
    progress: Progress = unwatched,
) -> BenchResult:
    started = time.perf_counter()
    if trial.days:
        games = []
        for game in spread(partial(_replay, trial, strategy, share_last_turn), trial.days, workers):
            games.append(game)
            progress(1)
    else:
        player = Player(trial.start, strategy, share_last_turn)
        games = play_all(player, trial.answers, workers, progress)
    return add_up(strategy.name, games, trial.start.board.turns, time.perf_counter() - started)


def _replay(trial: Trial, strategy: Strategy, share_last_turn: bool, day: Day) -> Played:
    start = trial.start_on(day.date)
    [game] = play_all(Player(start, strategy, share_last_turn), indices(start, [day.answer]))
    return game


def add_up(strategy: str, games: Sequence[Played], turns: int, seconds: float) -> BenchResult:
    """The figures of some finished games."""
    wins = _total(game.credit for game in games)
    guesses = _total(game.credit * len(game.rows) for game in games)
    openers = Counter(game.rows[0].guess if game.rows else None for game in games)
    hardest = sorted(games, key=lambda game: (game.credit, -len(game.rows), game.answer))
    return BenchResult(
        strategy=strategy,
        opener=next(iter(openers)) if len(openers) == 1 else None,
        games=len(games),
        wins=wins,
        win_rate=round(wins / len(games), 6),
        total_guesses=guesses,
        mean_guesses=round(guesses / wins, 6) if wins else None,
        distribution={
            turn: _total(game.credit for game in games if len(game.rows) == turn)
            for turn in range(1, turns + 1)
        },
        worst=tuple(game.answer for game in hardest[:WORST_WORDS]),
        seconds=round(seconds, 3),
    )


def _total(values: Iterable[float]) -> float:
    """A sum that does not depend on the order, and is an int when it is whole."""
    total = round(math.fsum(values), 6)
    return int(total) if total.is_integer() else total
