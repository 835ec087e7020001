"""The journal's requests. The games travel in the request and the reply: nothing is stored here."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hintsmith.coach.journal import Added, Entry, additions, with_figures
from hintsmith.coach.review import Review
from hintsmith.coach.stats import Stats, statistics
from hintsmith.errors import InputError, NoFitError
from hintsmith.protocol.answer import answer, needed, position_of
from hintsmith.protocol.fields import parse_date
from hintsmith.protocol.request import TODAY, Environment, Request
from hintsmith.protocol.shared import with_shared_rows
from hintsmith.sources.journal import Journal, journal_of

_REVIEWS = 5  # in one request, unless it says otherwise


def _add(request: Request, journal: Journal, environment: Environment) -> Added:
    request = request._replace(type="review")
    if request.share is not None:
        request = with_shared_rows(request, request.share)
    if not request.rows:
        raise InputError("bad_request", "The journal needs the game's words.")
    position = position_of(request, environment)
    board, day = position.board, _day(request, environment)
    if not board.over:
        why = "The journal keeps finished games, and this one is neither won nor out of turns."
        raise InputError("unfinished", why)
    try:
        review: Review | None = answer(request, environment)
    except NoFitError as error:
        # A page may have an answer that our list lacks. Among bare words, that is a typing slip.
        if error.code != "no_candidates" or str(request.rows[-1]).strip(", ").isalpha():
            raise
        review = None
    entry = Entry(
        date=(day or environment.today()).isoformat(),
        rows=tuple((row.guess, row.pattern) for row in board.rows),
        game=position.game.variant.name,
        practice=request.practice or day is None,
        hard=board.hard,
        turns=board.turns,
        hints=None if request.hints is None else tuple(sorted(set(request.hints))),
        reviewed=True,
    )
    return additions(journal.games, [with_figures(entry, review) if review else entry])


def _import(request: Request, journal: Journal, _: Environment) -> Added:
    from hintsmith.sources.journal.importing import parse_games  # statistics need no reader

    found = parse_games(needed(request.base64, "base64"), "The file", request.dates)
    return additions(journal.games, found.games, found.notes)


def _review(request: Request, journal: Journal, environment: Environment) -> dict[str, object]:
    pending = [entry for entry in journal.games if not entry.reviewed]
    chosen = pending[: _REVIEWS if request.limit is None else request.limit]
    left = environment.stop or bool
    games = [reviewed(entry, environment, request.everyday) for entry in chosen if not left()]
    return {"games": games, "pending": len(pending) - len(games)}


def _stats(request: Request, journal: Journal, environment: Environment) -> Stats:
    needed(request.journal, "journal")
    today = _day(request, environment) or environment.today()
    return statistics(journal.games, today, journal.notes)


_ANSWERS: dict[str, Callable[[Request, Journal, Environment], Any]] = {
    "journal_add": _add,
    "journal_import": _import,
    "journal_review": _review,
    "stats": _stats,
}


def answer_journal(request: Request, environment: Environment) -> Any:
    given = request.journal
    journal = given if isinstance(given, Journal) else journal_of(given or (), "The journal")
    return _ANSWERS[request.type](request, journal, environment)


def reviewed(entry: Entry, environment: Environment, everyday: bool) -> Entry:
    """An imported game with its figures. One that our lists cannot judge stays without."""
    request = Request("review", entry.rows, entry.game, hard=entry.hard, turns=entry.turns)
    request = request._replace(date=entry.date, answer=entry.answer, everyday=everyday)
    try:
        return with_figures(entry, answer(request, environment))
    except (InputError, NoFitError):
        return replace(entry, reviewed=True)


def _day(request: Request, environment: Environment) -> datetime.date | None:
    return environment.today() if request.date == TODAY else parse_date(request.date)
