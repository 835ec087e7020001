"""The lab's part of what `import hintsmith` offers."""

import datetime
from collections.abc import Iterable
from typing import Unpack

from hintsmith.errors import InputError, quoted
from hintsmith.game.position import Position
from hintsmith.lab.benchmark import BenchResult, run_bench
from hintsmith.lab.solution import Solution, play_one
from hintsmith.lab.trials import Trial, day_trial, target_trial
from hintsmith.library.options import Options, WordSource, open_position, parse_date
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.notation import parse_word
from hintsmith.rules.tiles import split_tiles
from hintsmith.sources.plugins import resolve_strategy
from hintsmith.strategies.custom import StrategyFunction, Turn
from hintsmith.strategies.registry import register_strategy, require_takers
from hintsmith.strategies.strategy import Strategy, Tuning

__all__ = ["BenchResult", "Solution", "Turn", "bench", "register_strategy", "solve"]

Date = datetime.date | str | None
LAST_TURNS = ("play", "share")


class LabOptions(Options, total=False):
    """The game's keywords, and the strategy's."""

    opener: str | Iterable[str] | None
    seed: int | None
    filters: str | Iterable[str] | None
    pool: str | None
    ties: str | None
    sequence: str | Iterable[str] | None
    effort: str | None


def solve(
    answer: str, strategy: str | StrategyFunction = "best", **options: Unpack[LabOptions]
) -> Solution:
    """One game: `solve("frame", "three-hints").rows[0].guess` is 'later'."""
    chosen, game_options = _strategy_and_game(strategy, options)
    return play_one(start_for(answer, game_options), chosen, answer)


def bench(
    strategy: str | StrategyFunction = "best",
    *,
    targets: WordSource | None = None,
    days: tuple[Date, Date] | None = None,
    last_turn: str = "play",
    jobs: int = 1,
    **options: Unpack[LabOptions],
) -> BenchResult:
    """Every game: `bench("three-hints", game="classic").wins` is 2289."""
    if last_turn not in LAST_TURNS:
        raise InputError("bad_request", f"last_turn is play or share, not {quoted(last_turn)}.")
    chosen, game_options = _strategy_and_game(strategy, options)
    trial = open_trial(game_options, targets, days)
    return run_bench(trial, chosen, last_turn == "share", max(jobs, 1))


def start_for(answer: str, options: Options) -> Position:
    """The empty board; an English game has as many tiles as the answer, unless that is set."""
    options = options.copy()
    if not (options.get("length") or options.get("words") or options.get("game") == "pokemon"):
        options["length"] = len(split_tiles(parse_word(answer, UNFOLDED)))
    return open_position(**options)


def open_trial(
    options: Options, targets: WordSource | None, days: tuple[Date, Date] | None
) -> Trial:
    if days is None:
        return target_trial(open_position(**options), targets)
    if targets is not None or options.get("date") is not None:
        raise InputError(
            "bad_request", "Real days bring their own answers and dates: drop --targets and --date."
        )
    return day_trial(options, parse_date(days[0]), parse_date(days[1]))


def _strategy_and_game(
    source: str | StrategyFunction, options: LabOptions
) -> tuple[Strategy, Options]:
    rest = options.copy()
    tuning = Tuning(
        opener=_items(rest.pop("opener", None)),
        seed=rest.pop("seed", None),
        filters=_items(rest.pop("filters", None)),
        pool=rest.pop("pool", None),
        ties=rest.pop("ties", None),
        sequence=_items(rest.pop("sequence", None)),
        effort=rest.pop("effort", None),
    )
    strategy = resolve_strategy(source, tuning)
    require_takers(tuning, [strategy.name])
    return strategy, rest


def _items(given: str | Iterable[str] | None) -> tuple[str, ...] | None:
    if given is None:
        return None
    return tuple(given.replace(",", " ").split() if isinstance(given, str) else given)
