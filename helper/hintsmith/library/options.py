"""The options that choose a game and a board, the same through every door."""

import datetime
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypedDict, Unpack

from hintsmith.errors import InputError, quoted
from hintsmith.game.game import Game
from hintsmith.game.position import Position, read_position
from hintsmith.game.wordlist import WordList
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.notation import RowLike, parse_row
from hintsmith.sources.games import load_game

# A file's path, the words themselves, or the words with their frequencies.
WordSource = str | os.PathLike[str] | Iterable[str] | Mapping[str, float] | WordList


class Options(TypedDict, total=False):
    """Keywords that every function of the library takes."""

    game: str | None
    words: WordSource | None
    answers: WordSource | None
    lang: str | None
    length: int | None  # by default, that of the rows
    hard: bool
    turns: int | None
    date: datetime.date | str | None  # today by default; None for a puzzle of unknown date
    past_answers: bool | None
    rejected: Iterable[str]


def open_game(**options: Unpack[Options]) -> Game:
    """The game that the options name."""
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    return load_game(
        options.get("game"),
        words=read_lists(options.get("words"), options.get("answers")),
        length=options.get("length"),
        lang=options.get("lang"),
        date=parse_date(options.get("date", datetime.date.today())),
        past_answers=options.get("past_answers"),
    )


def open_position(rows: Iterable[RowLike] = (), **options: Unpack[Options]) -> Position:
    """The position after these rows, in the game that the options name."""
    rows = rows.split() if isinstance(rows, str) else list(rows)
    if options.get("length") is None and options.get("game") != "pokemon":
        options["length"] = _row_length(rows)
    return read_position(
        open_game(**options),
        rows,
        hard=options.get("hard", False),
        turns=options.get("turns"),
        rejected=options.get("rejected", ()),
    )


def _row_length(rows: Sequence[RowLike]) -> int | None:
    return len(parse_row(rows[0], UNFOLDED).pattern) if rows else None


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
        from hintsmith.sources.wordfile import read_words

        return read_words(Path(source))
    return WordList(tuple(source), frequencies=source if isinstance(source, Mapping) else None)


def parse_date(date: datetime.date | str | None) -> datetime.date | None:
    """A date from its ISO spelling."""
    if isinstance(date, datetime.datetime):
        return date.date()
    if not isinstance(date, str):
        return date
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", date):
            return datetime.date.fromisoformat(date)
    except ValueError:
        pass
    raise InputError("bad_date", f"{quoted(date)} is not a date. Write it as 2026-08-01.")
