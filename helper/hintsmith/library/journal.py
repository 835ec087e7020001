"""The journal on this machine, and its statistics."""

import datetime
import os
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Literal, Unpack, cast

from hintsmith.answer import answer
from hintsmith.coach.journal import Entry
from hintsmith.coach.merge import Added
from hintsmith.coach.stats import Stats
from hintsmith.errors import InputError, quoted
from hintsmith.library.album import import_each, pictures_in
from hintsmith.library.options import Options, ask, local_request
from hintsmith.protocol.request import Environment, Request
from hintsmith.rules.notation import RowLike
from hintsmith.sources.journal import Journal
from hintsmith.sources.journal.store import drop_all, drop_games, keep_games, load_journal
from hintsmith.sources.pictures import is_picture
from hintsmith.sources.settings import load_settings, settings_path
from hintsmith.sources.tables.dates import Order
from hintsmith.sources.text import name_of, read_bytes

_SAVED_EVERY = 20  # reviews, so that a run that is stopped loses little

Mapper = Callable[[Callable[[Entry], Entry], list[Entry]], Iterable[Entry]]  # in any order


def journal_add(
    rows: Iterable[RowLike] = (),
    *,
    answer: str | None = None,
    share: str | None = None,
    hints: Collection[int] | None = None,
    practice: bool | None = None,
    **options: Unpack[Options],
) -> Added:
    """Keep a finished game, given as `review` takes it. What is said of a kept one corrects it."""
    given = {"answer": answer, "share": share, "hints": hints, "practice": practice}
    return keep(*local_request("journal_add", rows=rows, **given, **options))


def journal_import(
    path: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    *,
    dates: Order | None = None,
    game: str | None = None,
    accepted: str | Iterable[str] = (),
    review: bool = True,
    everyday: bool = False,
    watch: Callable[[list[Path]], Iterable[Path]] = iter,
) -> Added:
    """Keep the games in a journal's file, a table, share texts or a screenshot, and review them.

    Of several files or a folder of pictures, those that fail are listed in `needs_a_look`.
    `watch` is given those files and yields them, so it can show progress.
    """

    def keep_file(file: Path) -> Added:
        content = read_bytes(file)
        given = {"screenshot" if is_picture(content) else "base64": content, "name": name_of(file)}
        return keep(
            *local_request("journal_import", dates=dates, game=game, accepted=accepted, **given)
        )

    paths = [Path(path)] if isinstance(path, str | os.PathLike) else list(map(Path, path))
    if len(paths) == 1 and not paths[0].is_dir():
        added = keep_file(paths[0])
    else:
        added = import_each(watch(pictures_in(paths)), keep_file)
    if review:
        journal_review(everyday=everyday)
    return added


def keep(request: Request, environment: Environment) -> Added:
    """Answer a request that adds games, and store what it brings to the journal."""
    if not load_settings().journal:
        why = f"The journal is switched off. Set `journal = true` in {settings_path()}."
        raise InputError("journal_off", why)
    added: Added = answer(request._replace(journal=load_journal()), environment)
    return replace(added, notes=added.notes + keep_games(added.games, added.replaced).notes)


def journal_review(*, everyday: bool = False, each: Mapper = map) -> int:
    """Give their figures to the games that have none, or old ones, newest first; say how many."""
    pending = [entry for entry in reversed(load_journal().games) if entry.pending]
    results = iter(each(partial(_reviewed, everyday=everyday), pending))
    while done := list(islice(results, _SAVED_EVERY)):
        keep_games(done, only_known=True)
    return len(pending)


def _reviewed(entry: Entry, everyday: bool) -> Entry:
    return cast(
        Entry, ask("journal_review", journal=Journal((entry,)), everyday=everyday)["games"][0]
    )


def journal_export(format: Literal["json", "csv"] = "json") -> str:
    """The whole journal, as the text of a file that `journal_import` and the browser read."""
    return str(ask("journal_export", journal=load_journal(), format=format)["text"])


def journal_delete(*games: str, all: bool = False) -> int:
    """Delete the games with these ids or dates, or all of them, and say how many there were."""
    if all:
        return drop_all()
    known = {name for entry in load_journal().games for name in (entry.id, entry.date)}
    if unknown := [name for name in games if name not in known]:
        why = f"The journal has no game {quoted(unknown[0], 80)}. Nothing was deleted."
        raise InputError("unknown_entry", why)
    return drop_games(lambda entry: entry.id in games or entry.date in games)


def stats(
    journal: list[Any] | dict[str, Any] | None = None,
    *,
    date: datetime.date | str | None = None,
) -> Stats:
    """The statistics of the stored journal, or of a file's object. `date` is today, for streaks."""
    given = load_journal() if journal is None else journal
    return cast(Stats, ask("stats", journal=given, date=date))
