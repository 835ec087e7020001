"""Playing matches out: one with its reasons, or many for a benchmark."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from hintsmith.answer.resolve import resolve
from hintsmith.coach.match_hints import Standing, reason_for, standings, words_left
from hintsmith.errors import InputError
from hintsmith.game.match import Match
from hintsmith.hints.strategy import strategy_hint
from hintsmith.lab.benchmark import BenchResult, add_up
from hintsmith.lab.player import Played, Progress, unwatched
from hintsmith.lab.solution import Solution, Step
from hintsmith.lab.workers import spread
from hintsmith.library.options import Options, local_request
from hintsmith.search.effort import effort_named
from hintsmith.search.match.choice import match_word
from hintsmith.strategies.opening import REASON, accepted_words, opening_word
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
    """Best plays for all boards together; any other strategy, for the one nearest to its end."""

    start: Match
    strategy: Strategy
    tuning: Tuning

    def turns(self, answers: Sequence[str]) -> Iterator[tuple[Match, str | None]]:
        """The match after each guess, and the guess's reason unless it was Best's."""
        match = self.start
        while not match.over:
            guess, reason = self._choose(match)
            match = match.play(guess, answers)
            yield match, reason

    def _choose(self, match: Match) -> tuple[str, str | None]:
        board, words = match.nearest(), match.lexicon.words
        if self.strategy.name != "best":
            hint = strategy_hint(match.open[board], self.strategy)
            return hint.word, f"Board {board}: {hint.reason}"
        opening = accepted_words(match.game, self.tuning.opening or ())
        if (word := opening_word(match.open[board], opening)) is not None:
            return words[word], REASON
        return words[match_word(match, effort_named(self.tuning.effort or "quick"))], None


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
        reason = reason or reason_for(match, match.lexicon.words.index(row.guess))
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
