"""What a strategy is tested on, kept apart from what it knows."""

import datetime
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from hintsmith.errors import InputError, quoted
from hintsmith.game.arrays import Words
from hintsmith.game.match import Match
from hintsmith.game.position import Position
from hintsmith.game.variants import GAMES
from hintsmith.library.options import Options, WordSource, open_position, read_lists
from hintsmith.rules.wording import counted
from hintsmith.sources.games import load_game
from hintsmith.sources.history import load_history

Word = TypeVar("Word", int, str)


class Day(NamedTuple):
    date: datetime.date
    answer: str


@dataclass(frozen=True)
class Trial:
    """`start` is all that a strategy knows; `answers` are what it is tested on."""

    start: Position
    answers: Words
    notes: tuple[str, ...] = ()  # what was set aside
    days: tuple[Day, ...] = ()  # only when each has odds of its own
    options: Options | None = None
    match: Match | None = None  # with one, `answers` is shaped (game, board)

    def start_on(self, date: datetime.date) -> Position:
        return _start_on(date, self.options or {})


def _start_on(date: datetime.date, options: Options) -> Position:
    dated = options.copy()
    dated["date"] = date
    return open_position(**dated)


def words_of(source: WordSource, accepted: bool = False) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words of a file or list, or a named game's listed or accepted ones; and any notes."""
    if isinstance(source, str) and source in GAMES and not Path(source).is_file():
        game = load_game(source)
        words = game.lexicon.words
        return words if accepted else tuple(compress(words, game.listed.tolist())), ()
    read = read_lists(source, None)
    assert read is not None
    return read.accepted, read.notes


def indices(position: Position, words: Iterable[str]) -> Words:
    return np.array([position.lexicon.find(word) for word in words], np.intp)


def target_trial(start: Position, targets: WordSource | None = None) -> Trial:
    """The targets; by default, the game's listed answers."""
    game = start.game
    if targets is None:
        start.require_open()
        return Trial(start, start.fitting[game.listed[start.fitting]], game.notes)
    words, notes = words_of(targets)
    normal = sorted({game.language.normalise(word.strip()) for word in words})
    playable, set_aside = _playable(start, normal, "target")
    answers = indices(start, (word for word in normal if word in playable))
    return Trial(start, answers, game.notes + notes + set_aside)


def drawn_answers(answers: Sequence[Word], size: int, count: int, seed: int) -> list[list[Word]]:
    """So many lots of different answers. A seed always gives the same ones."""
    if not 0 < size <= len(answers) or count < 1:
        why = f"{count * size:,} answers, {size:,} at a time"
        raise InputError("bad_request", f"Cannot draw {why}, from {len(answers):,}.")
    draws = random.Random(seed)
    return [draws.sample(answers, size) for _ in range(count)]


def day_trial(options: Options, first: datetime.date | None, last: datetime.date | None) -> Trial:
    """The stored answers of real days. Each day's game knows only the days before it."""
    if first and last and first > last:
        raise InputError("bad_date", f"The first day, {first}, is after the last, {last}.")
    days = [
        Day(date, answer)
        for date, answer in sorted(load_history().answers.items())
        if (first or date) <= date <= (last or date)
    ]
    if not days:
        raise InputError(
            "no_history",
            "No answers are stored for these days. "
            "Run `hintsmith history update` or `hintsmith history import FILE`.",
        )
    start = _start_on(days[0].date, options)
    playable, notes = _playable(start, [day.answer for day in days], "day")
    span = ((last or days[-1].date) - (first or days[0].date)).days + 1
    if span > len(days):
        notes += (f"The history lacks {span - len(days):,} of the {span:,} days.",)
    days = [day for day in days if day.answer in playable]
    answers = indices(start, sorted(day.answer for day in days))
    dated = not np.array_equal(start.game.weights, _start_on(days[-1].date, options).game.weights)
    return Trial(start, answers, start.game.notes + notes, tuple(days) if dated else (), options)


def _playable(start: Position, words: list[str], noun: str) -> tuple[set[str], tuple[str, ...]]:
    """The words that could win a game, and a note on the rest."""
    playable = {start.lexicon.words[word] for word in start.fitting.tolist()}
    refused = [word for word in words if word not in playable]
    if len(refused) == len(words):
        raise InputError("no_words", "The game accepts none of the answers to test on.")
    if not refused:
        return playable, ()
    return playable, (
        f"Set aside {counted(len(refused), noun)}, such as {quoted(refused[0])}, "
        "that the game cannot have as its answer.",
    )
