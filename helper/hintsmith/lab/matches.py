"""Playing matches out: one with its reasons, or many for a benchmark."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from hintsmith.answer.hint import Wish, choose_hint
from hintsmith.answer.resolve import resolve
from hintsmith.coach.match_hints import Standing, standings, words_left
from hintsmith.errors import InputError
from hintsmith.game.match import Match
from hintsmith.hints.hint import Hint
from hintsmith.lab.benchmark import BenchResult, add_up
from hintsmith.lab.player import Played, Progress, unwatched
from hintsmith.lab.solution import Solution, Step
from hintsmith.lab.workers import spread
from hintsmith.library.options import Options, local_request
from hintsmith.strategies.opening import accepted_words
from hintsmith.strategies.strategy import Strategy, Tuning


@dataclass(frozen=True)
class MatchStep(Step):
    """`pattern` holds all the boards', with / between them."""

    patterns: tuple[str | None, ...]


@dataclass(frozen=True)
class MatchSolution(Solution):
    """`answer` holds all the boards', with / between them."""

    answers: tuple[str, ...]
    boards: tuple[Standing, ...]


@dataclass(frozen=True)
class MatchPlayer:
    """One who plays Best's hint in every row, or the strategy's in its place."""

    start: Match
    strategy: Strategy
    tuning: Tuning

    def turns(self, answers: Sequence[str]) -> Iterator[tuple[Match, str]]:
        """The match after each guess, and the guess's reason."""
        match = self.start
        strategy = None if self.strategy.name == "best" else self.strategy
        opening = tuple(accepted_words(match.game, self.tuning.opening or ()))
        wish = Wish("best", strategy, replace(self.tuning, opening=opening), figures=False)
        while not match.over:
            hint = cast(Hint, choose_hint(match, wish))
            match = match.play(hint.word, answers)
            yield match, hint.reason


def open_match(options: Options) -> Match:
    return resolve(*local_request("hint", **options)).match


def solve_match(player: MatchPlayer, answers: Sequence[str]) -> MatchSolution:
    match = player.start
    answers = accepted_words(match.game, answers)
    if len(answers) != match.boards or len(set(answers)) != match.boards:
        raise InputError(
            "bad_request", f"Give {match.boards} different answers, one for each board."
        )
    if unfit := [a for a in answers if match.lexicon.find(a) not in match.start.fitting]:
        raise InputError("bad_word", f"{match.game.language.upper(unfit[0])} cannot be an answer.")
    steps = []
    for after, reason in player.turns(answers):
        row = after.rows[-1]
        steps.append(MatchStep(row.guess, row.joined, words_left(after).all, reason, row.patterns))
        match = after
    name, joined = player.strategy.name, "/".join(answers)
    return MatchSolution(
        name, joined, match.won, tuple(steps), None, tuple(answers), standings(match)
    )


def bench_matches(
    player: MatchPlayer, games: list[list[str]], workers: int = 1, progress: Progress = unwatched
) -> BenchResult:
    started, played = time.perf_counter(), []
    for game in spread(partial(play_match, player), games, workers):
        played.append(game)
        progress(1)
    return add_up(player.strategy.name, played, player.start.turns, time.perf_counter() - started)


def play_match(player: MatchPlayer, answers: Sequence[str]) -> Played:
    *_, (end, _) = player.turns(answers)
    return Played("/".join(answers), end.board.rows, end.won)
