"""The journal on this machine: one file, changed under a lock and replaced whole."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path

from hintsmith.coach.journal import Added, Entry, additions
from hintsmith.errors import InputError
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


def keep_games(games: Iterable[Entry], *, only_known: bool = False) -> Added:
    """Add games to the store. `only_known` keeps one that was deleted meanwhile from returning."""
    with locked(journal_path()):
        journal = load_journal()
        stored = {game.id: game for game in journal.games}
        added = additions(journal.games, [g for g in games if g.id in stored or not only_known])
        if len(stored) + added.added > MAX_JOURNAL_GAMES:
            why = f"The journal would be past the limit of {MAX_JOURNAL_GAMES:,} games."
            raise InputError("too_large", f"{why} Export and delete some.")
        if not added.games:
            return added
        notes = _write(journal, (stored | {game.id: game for game in added.games}).values())
    return Added(added.added, added.known, added.games, notes)


def drop_games(unwanted: Callable[[Entry], bool]) -> int:
    """Delete games from the store, and say how many."""
    with locked(journal_path()):
        journal = load_journal()
        kept = [game for game in journal.games if not unwanted(game)]
        if len(kept) < len(journal.games):
            _write(journal, kept)
    return len(journal.games) - len(kept)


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
