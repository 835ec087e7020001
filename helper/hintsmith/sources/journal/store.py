"""The journal on this machine: one file, changed under a lock and replaced whole."""

import hashlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from pathlib import Path

from hintsmith.coach.journal import Entry, by_date
from hintsmith.coach.merge import Added, additions
from hintsmith.errors import InputError, quoted
from hintsmith.limits import MAX_JOURNAL_GAMES
from hintsmith.sources.home import data_folder, file_in
from hintsmith.sources.journal import FORMAT, Journal, journal_json, parse_journal
from hintsmith.sources.stored import locked, read_current, write_atomically


def journal_path() -> Path:
    return file_in(data_folder(), "journal.json")


def load_journal() -> Journal:
    """The store as it stands now."""
    return read_current(journal_path(), _read, Journal(), FORMAT)


def _read(path: Path) -> Journal:
    return parse_journal(path.read_text("utf-8-sig", errors="replace"), str(path))


def kept_game(name: str) -> Entry:
    """The game with this id, the first of this date, or the `last` of all."""
    games = by_date(load_journal().games)
    named = games[-1:] if name == "last" else [g for g in games if name in (g.id, g.date)]
    if not named:
        raise InputError("unknown_entry", f"The journal has no game {quoted(name, 80)}.")
    return named[0]


def keep_games(
    games: Iterable[Entry], replaced: Collection[str] = (), *, only_known: bool = False
) -> Added:
    """Merge games into the store as it stands now, and delete those that they have replaced.

    `only_known` keeps a game that was deleted meanwhile from returning.
    """
    with locked(journal_path()):
        journal = load_journal()
        stored = {game.id: game for game in journal.games if game.id not in replaced}
        added = additions(stored.values(), [g for g in games if g.id in stored or not only_known])
        if len(stored) + added.added > MAX_JOURNAL_GAMES:
            why = f"The journal would be past the limit of {MAX_JOURNAL_GAMES:,} games."
            raise InputError("too_large", f"{why} Export and delete some.")
        if not added.games:
            return added
        notes = _write(journal, (stored | {game.id: game for game in added.games}).values())
    return replace(added, notes=notes)


def drop_games(unwanted: Callable[[Entry], bool]) -> int:
    """Delete games from the store, and say how many."""
    with locked(journal_path()):
        journal = load_journal()
        kept = [game for game in journal.games if not unwanted(game)]
        if len(kept) < len(journal.games):
            _write(journal, kept)
    return len(journal.games) - len(kept)


def drop_all() -> int:
    """Delete every game, also those in the copies of a damaged store, and say how many it held."""
    with locked(journal_path()):
        journal = load_journal()
        if journal.games or journal.notes:
            write_atomically(journal_path(), journal_json(()))
        for copy in damaged_copies():
            copy.unlink()
    return len(journal.games)


def damaged_copies() -> list[Path]:
    """The copies that were put by of a damaged store."""
    return sorted(journal_path().parent.glob("journal.damaged-*.json"))


def _write(old: Journal, games: Iterable[Entry]) -> tuple[str, ...]:
    """A damaged file is put by first, since a person may get more out of it than we can."""
    path, notes = journal_path(), old.notes
    if notes:
        content = path.read_bytes()
        copy = path.with_name(f"journal.damaged-{hashlib.sha256(content).hexdigest()[:8]}.json")
        write_atomically(copy, content)
        copy.chmod(path.stat().st_mode)
        notes = (f"The damaged journal is kept as {copy}.",)
    write_atomically(path, journal_json(games))
    return notes
