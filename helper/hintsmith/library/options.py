"""From keywords or flags to a request, and this machine as its environment."""

import datetime
import os
import time
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict, Unpack

from hintsmith.answer import answer
from hintsmith.answer.fields import parse_date
from hintsmith.answer.resolve import resolve
from hintsmith.errors import InputError, quoted
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.game.wordlist import WordList
from hintsmith.protocol.request import ALIASES, TODAY, TYPES, Environment, Request
from hintsmith.rules.notation import RowLike
from hintsmith.sources.history import load_history
from hintsmith.sources.plugins import REGISTERED, plugins_for
from hintsmith.sources.settings import load_settings

# A file's path, the words themselves, or the words with their frequencies.
WordSource = str | os.PathLike[str] | Iterable[str] | Mapping[str, float] | WordList
Picture = str | os.PathLike[str] | bytes  # a file's path, or its content

LOCAL = Environment(
    today=datetime.date.today,
    clock=time.monotonic,
    past_answers=lambda: load_settings().past_answers,
    history=load_history,
    plugins=REGISTERED,
)


class Options(TypedDict, total=False):
    """The keywords that name a game and its board."""

    screenshot: Picture | None  # in place of the rows
    game: str | None
    words: WordSource | None
    answers: WordSource | None
    lang: str | None
    length: int | None  # by default, that of the rows
    boards: int | None  # by default, as in the rows
    board: int | None
    hard: bool | None
    turns: int | None
    date: datetime.date | str | None  # today by default; None for a puzzle of unknown date
    past_answers: bool | None
    rejected: Iterable[str]
    accepted: Iterable[str]  # words that the game took, though our list lacks them
    everyday: bool  # Best keeps to words that people know
    repeats: str | Iterable[str]


class TunedOptions(Options, total=False):
    """The game's keywords, and a strategy's. `opener` is another name for `opening`."""

    opener: str | Iterable[str] | None
    seed: int | None
    filters: str | Iterable[str] | None
    pool: str | None
    ties: str | None
    sequence: str | Iterable[str] | None


def local_request(type: str, **given: Any) -> tuple[Request, Environment]:
    """The request that these keywords spell, once their files and plug-ins are loaded."""
    if words := read_lists(given.pop("words", None), given.pop("answers", None)):
        given["words"] = words
    for alias, name in ALIASES.items():
        if value := given.pop(alias, None):
            given[name] = value
    refuse_others(type, given, TYPES[type])
    if isinstance(given.get("date"), datetime.date):
        given["date"] = str(parse_date(given["date"]))
    if rows := given.get("rows"):
        given["rows"] = rows.split() if isinstance(rows, str) else list(rows)
    if isinstance(given.get("entry"), str):
        from hintsmith.sources.journal.store import kept_game

        given["entry"] = kept_game(given["entry"])
    if isinstance(given.get("screenshot"), str | os.PathLike):
        from hintsmith.sources.text import read_bytes

        given["screenshot"] = read_bytes(Path(given["screenshot"]))
    environment = LOCAL
    if given.get("strategy") is not None:
        given["strategy"], plugins = plugins_for(given["strategy"])
        environment = replace(LOCAL, plugins=plugins)
    fields = {name: value for name, value in given.items() if value is not None}
    return Request(type, **fields | {"date": given.get("date", TODAY)}), environment


def refuse_others(function: str, given: Iterable[str], taken: Iterable[str]) -> None:
    """Raise if a function was given an option that it does not take."""
    if others := set(given).difference(taken):
        raise InputError("bad_request", f"`{function}` takes no option {quoted(min(others))}.")


def ask(type: str, /, **given: Any) -> Any:
    """The result of the request that these keywords spell, on this machine."""
    return answer(*local_request(type, **given))


def open_game(**options: Unpack[Options]) -> Game:
    """The game that the options name."""
    return resolve(*local_request("candidates", **options)).game


def open_position(rows: Iterable[RowLike] = (), **options: Unpack[Options]) -> Position:
    """The position after these rows, in the game that the options name."""
    return resolve(*local_request("candidates", rows=rows, **options)).position


def read_lists(words: WordSource | None, answers: WordSource | None) -> WordList | None:
    """Accepted words and answers as one WordList, which can be passed as `words` again."""
    if words is None:
        if answers is not None:
            raise InputError(
                "bad_request", "A list of answers needs a list of accepted words (--words) too."
            )
        return None
    accepted = _word_list(words)
    if answers is None:
        return accepted
    listed = _word_list(answers)
    if not listed.accepted:
        raise InputError("no_words", "The answer list is empty.")
    frequencies = listed.frequencies or accepted.frequencies
    return WordList(
        accepted.accepted, listed.accepted, frequencies, notes=accepted.notes + listed.notes
    )


def _word_list(source: WordSource) -> WordList:
    if isinstance(source, WordList):
        return source
    if isinstance(source, str | os.PathLike):
        from hintsmith.sources.tables.words import read_words

        return read_words(Path(source))
    return WordList(tuple(source), frequencies=source if isinstance(source, Mapping) else None)
