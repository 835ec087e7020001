"""The journal's one file format, for the store, for export and for import."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from hintsmith.coach.journal import Entry, by_date
from hintsmith.errors import InputError
from hintsmith.limits import MAX_JOURNAL_GAMES
from hintsmith.rules.wording import counted
from hintsmith.sources.stored import Format

FORMAT = Format("hintsmith-journal", 2, "bad_journal")
_LONGEST_ENTRY = 30_000  # characters, however it is indented
_ENTRY_START = re.compile(rf'\{{\s*"(?:{"|".join(Entry.__annotations__)})"')


class Journal(NamedTuple):
    games: tuple[Entry, ...] = ()
    notes: tuple[str, ...] = ()  # empty unless some of it was damaged


def journal_json(games: Iterable[Entry]) -> str:
    """The journal's text, a game a line, so that damage takes only the games that it touches."""
    lines = ",\n".join(msgspec.json.encode(game).decode() for game in by_date(games))
    return FORMAT.dump({"games": []}).replace("[]", f"[\n{lines}\n]") + "\n"


def journal_of(given: Any, name: str) -> Journal:
    """The sound games in a file's object, or in just its list."""
    if isinstance(given, dict):
        given = FORMAT.check(given, dict, name).get("games")
    if not isinstance(given, list | tuple):
        raise FORMAT.fault(name, "`games` must be a list")
    if len(given) > MAX_JOURNAL_GAMES:
        raise InputError("too_large", f"{name} is past the limit of {MAX_JOURNAL_GAMES:,} games.")
    games = list(_sound(given))
    lost = len(given) - len(games)
    notes = (f"{name}: passed over {counted(lost, 'damaged game')}.",) if lost else ()
    return Journal(_once(games), notes)


def entry_of(given: Any) -> Entry:
    """One game, from its object in a journal."""
    if (entry := given if isinstance(given, Entry) else next(_sound([given]), None)) is None:
        raise FORMAT.fault("The game", "it is not one of a journal's, or is damaged")
    return entry


def parse_journal(text: str, name: str) -> Journal:
    """The games in a journal's text. Of a damaged one, all that can still be made out."""
    try:
        return journal_of(FORMAT.open(text, name), name)
    except InputError as error:
        if error.code != FORMAT.code:
            raise
    if version := re.search(r'"version": ?(\d{1,9})', text):  # a newer one is not ours to mend
        FORMAT.check({"format": FORMAT.tag, "version": max(1, int(version[1]))}, dict, name)
    games = _once(_sound(_objects(text)))
    return Journal(games, (f"{name} is damaged; {counted(len(games), 'game')} could be read.",))


def _sound(given: Iterable[Any]) -> Iterator[Entry]:
    for fields in given:
        with suppress(msgspec.ValidationError, UnicodeError):
            yield msgspec.convert(fields, Entry)


def _once(games: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple({game.id: game for game in games}.values())


def _objects(text: str) -> Iterator[Any]:
    """Whatever whole games stand in a broken JSON text."""
    decoder = json.JSONDecoder()
    for brace in islice(_ENTRY_START.finditer(text), MAX_JOURNAL_GAMES):
        with suppress(ValueError, RecursionError):
            yield decoder.raw_decode(text[brace.start() : brace.start() + _LONGEST_ENTRY])[0]
