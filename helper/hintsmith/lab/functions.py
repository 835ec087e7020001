"""The lab's part of what `import hintsmith` offers.

A match's code brings the search and the coach along, so it is imported only when one is played.
"""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Unpack, cast

import numpy as np

from hintsmith.answer.fields import parse_date, tuning_of
from hintsmith.errors import InputError, quoted
from hintsmith.game.game import Game
from hintsmith.lab.benchmark import BenchResult, run_bench
from hintsmith.lab.player import Progress, unwatched
from hintsmith.lab.solution import Solution, play_one
from hintsmith.lab.trials import Trial, day_trial, drawn_answers, target_trial
from hintsmith.library.options import (
    Options,
    TunedOptions,
    WordSource,
    local_request,
    open_position,
    refuse_others,
)
from hintsmith.protocol.request import BOARD, MATCH
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.notation import parse_word
from hintsmith.rules.tiles import split_tiles
from hintsmith.sources.plugins import register_strategy
from hintsmith.strategies.custom import StrategyFunction, Turn
from hintsmith.strategies.registry import named_strategy, require_takers
from hintsmith.strategies.strategy import Strategy, Tuning, items

__all__ = ["BenchResult", "Solution", "Turn", "bench", "register_strategy", "solve"]

Date = datetime.date | str | None
LAST_TURNS = ("play", "share")
MATCHES = 100  # in a benchmark, unless it says otherwise


class LabOptions(TunedOptions, total=False):
    """The game's keywords, and the strategy's."""

    opening: str | Iterable[str] | None
    effort: str | None


def solve(
    answer: str | Sequence[str],
    strategy: str | StrategyFunction = "best",
    **options: Unpack[LabOptions],
) -> Solution:
    """One game: `solve("frame", "three-hints").rows[0].guess` is 'later'. A match has a list."""
    refuse_others("solve", options, LabOptions.__annotations__)
    chosen, tuning, game_options = _strategy_and_game(strategy, options)
    return solution_for(items(answer) or ("",), chosen, tuning, game_options)[0]


def bench(
    strategy: str | StrategyFunction = "best",
    *,
    targets: WordSource | None = None,
    days: tuple[Date, Date] | None = None,
    games: int | None = None,
    last_turn: str = "play",
    jobs: int = 1,
    **options: Unpack[LabOptions],
) -> BenchResult:
    """Every game: `bench("three-hints", game="classic").wins` is 2289."""
    refuse_others("bench", options, LabOptions.__annotations__)
    if last_turn not in LAST_TURNS:
        raise InputError("bad_request", f"last_turn is play or share, not {quoted(last_turn)}.")
    chosen, tuning, game_options = _strategy_and_game(strategy, options)
    trial = open_trial(game_options, targets, days, games, tuning.seed or 0)
    return run_trial(trial, chosen, tuning, last_turn == "share", max(jobs, 1))


def solution_for(
    answers: Sequence[str], strategy: Strategy, tuning: Tuning, options: Options
) -> tuple[Solution, Game]:
    """An English game has as many tiles as the answer, and a match a board for each answer."""
    options = options.copy()
    if not (options.get("length") or options.get("words")):
        options["length"] = len(split_tiles(parse_word(answers[0], UNFOLDED)))
    options["boards"] = options.get("boards") or len(answers)
    if options["boards"] == len(answers) == 1:
        start = open_position(**options)
        return play_one(start, strategy, answers[0]), start.game
    from hintsmith.lab.matches import MatchPlayer, open_match, solve_match

    match = open_match(options)
    return solve_match(MatchPlayer(match, strategy, tuning), answers), match.game


def open_trial(
    options: Options,
    targets: WordSource | None,
    days: tuple[Date, Date] | None,
    games: int | None = None,
    seed: int = 0,
) -> Trial:
    """Real days, every target, or so many games drawn from the targets, as a match's always are."""
    boards = options.get("boards") or 1
    if days is not None:
        if targets is not None or options.get("date") is not None or games or boards > 1:
            why = "Real days bring their own answers and dates"
            raise InputError("bad_request", f"{why}: drop --targets, --date, --games and --boards.")
        return day_trial(options, parse_date(days[0]), parse_date(days[1]))
    if boards == 1:
        trial = target_trial(open_position(**options), targets)
        if games is None:
            return trial
        [drawn] = drawn_answers(trial.answers.tolist(), games, 1, seed)
        return replace(trial, answers=np.sort(drawn))
    from hintsmith.lab.matches import open_match

    match = open_match(options)
    trial = target_trial(match.start, targets)
    deals = drawn_answers(trial.answers.tolist(), boards, MATCHES if games is None else games, seed)
    return replace(trial, answers=np.array(deals), match=match)


def run_trial(
    trial: Trial,
    strategy: Strategy,
    tuning: Tuning,
    share_last_turn: bool,
    jobs: int,
    progress: Progress = unwatched,
) -> BenchResult:
    if trial.match is None:
        return run_bench(trial, strategy, share_last_turn, jobs, progress)
    if share_last_turn:
        raise InputError("bad_request", "A match's last turn cannot be shared.")
    from hintsmith.lab.matches import MatchPlayer, bench_matches

    words = trial.match.lexicon.words
    games = [[words[answer] for answer in answers] for answers in trial.answers]
    return bench_matches(MatchPlayer(trial.match, strategy, tuning), games, jobs, progress)


def _strategy_and_game(
    source: str | StrategyFunction, options: LabOptions
) -> tuple[Strategy, Tuning, Options]:
    request, environment = local_request("hint", strategy=source, **options)
    tuning = tuning_of(request)
    strategy = named_strategy(str(request.strategy), tuning, environment.plugins)
    require_takers(tuning, [strategy.name])
    given = {name: getattr(request, name) for name in (*BOARD, *MATCH) if name in options}
    return strategy, tuning, cast(Options, given)
