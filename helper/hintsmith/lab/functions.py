"""The lab's part of what `import hintsmith` offers."""

import datetime
from collections.abc import Iterable
from typing import Unpack, cast

from hintsmith.errors import InputError, quoted
from hintsmith.game.position import Position
from hintsmith.lab.benchmark import BenchResult, run_bench
from hintsmith.lab.solution import Solution, play_one
from hintsmith.lab.trials import Trial, day_trial, target_trial
from hintsmith.library.options import (
    Options,
    TunedOptions,
    WordSource,
    local_request,
    open_position,
)
from hintsmith.protocol.fields import parse_date, tuning_of
from hintsmith.protocol.request import BOARD
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.notation import parse_word
from hintsmith.rules.tiles import split_tiles
from hintsmith.sources.plugins import register_strategy
from hintsmith.strategies.custom import StrategyFunction, Turn
from hintsmith.strategies.registry import named_strategy, require_takers
from hintsmith.strategies.strategy import Strategy

__all__ = ["BenchResult", "Solution", "Turn", "bench", "register_strategy", "solve"]

Date = datetime.date | str | None
LAST_TURNS = ("play", "share")


class LabOptions(TunedOptions, total=False):
    """The game's keywords, and the strategy's."""

    opening: str | Iterable[str] | None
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
    if not (options.get("length") or options.get("words")):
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
    request, environment = local_request("hint", strategy=source, **options)
    tuning = tuning_of(request)
    strategy = named_strategy(str(request.strategy), tuning, environment.plugins)
    require_takers(tuning, [strategy.name])
    given = {name: getattr(request, name) for name in BOARD if name in options}
    return strategy, cast(Options, given)
