"""The journal's requests. The games travel in the request and the reply: nothing is stored here."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from hintsmith.answer.coach import review
from hintsmith.answer.fields import needed
from hintsmith.answer.resolve import Question, resolve
from hintsmith.answer.told import doubts_on, told_in, told_of
from hintsmith.coach.journal import FIGURES, Entry, with_figures
from hintsmith.coach.merge import Added, additions
from hintsmith.coach.stats import Stats, statistics
from hintsmith.errors import InputError, NoFitError
from hintsmith.limits import MAX_JOURNAL_GAMES
from hintsmith.protocol.request import Environment, Request
from hintsmith.sources.journal import Journal, journal_of

_REVIEWS = 5  # in one request, unless it says otherwise


def add(question: Question) -> Added:
    """What one finished game brings to the journal."""
    if not question.request.rows:
        raise InputError("bad_request", "The journal needs the game's words.")
    played, proposal = question.played, question.proposal
    if played.date is None:  # it is no day's puzzle, and is kept under the day of play
        played = replace(played, date=question.environment.today())
        proposal = proposal._replace(practice=True)
    told = told_of(played, proposal)
    told = told._replace(entry=_reviewed(told.entry, lambda: question))
    added = additions(journal_in(question).games, told=[told])
    return replace(added, notes=played.notes + added.notes)


def import_file(question: Question) -> Added:
    """What the games in a file's bytes, or the game in a screenshot, bring to the journal."""
    from hintsmith.sources.journal.importing import read_games  # statistics need no reader

    request, games = question.request, journal_in(question).games
    if request.screenshot is not None:
        # Unlike a game that is added, a picture in an album is of no day unless its answer says so.
        own = resolve(request._replace(type="journal_add", date=None), question.environment)
        added = additions(games, told=[told_of(own.played, own.proposal)])
        return replace(added, notes=own.played.notes + added.notes)
    content, year = needed(request.base64, "base64"), question.environment.today().year
    found = read_games(content, request.name, request.dates, year)
    if len(found.games) + len(found.proposals) > MAX_JOURNAL_GAMES:
        why = f"{request.name} is past the limit of {MAX_JOURNAL_GAMES:,} games."
        raise InputError("too_large", why)
    told, notes = told_in(found, question)
    added = additions(games, found.games, told)
    ids = {entry.id for entry in games}
    doubts = doubts_on([entry for entry in found.games if entry.id not in ids], question)
    return replace(added, notes=(*found.notes, *notes, *doubts, *added.notes), entry_id=None)


def review_pending(question: Question) -> dict[str, object]:
    """The next few games that wait for their review, with their figures."""
    request, environment = question.request, question.environment
    pending = [entry for entry in journal_in(question).games if entry.pending]
    chosen = pending[: _REVIEWS if request.limit is None else request.limit]
    games = [
        _reviewed(entry, partial(replayed, entry, entry.rows, environment, request.everyday))
        for entry in chosen
        if not environment.stop()
    ]
    return {"games": games, "pending": len(pending) - len(games)}


def stats(question: Question) -> Stats:
    """What the journal says of its player."""
    needed(question.request.journal, "journal")
    journal = journal_in(question)
    return statistics(journal.games, question.day or question.environment.today(), journal.notes)


def journal_in(question: Question) -> Journal:
    """The games that the request carries."""
    given = question.request.journal
    return given if isinstance(given, Journal) else journal_of(given or (), "The journal")


def replayed(
    entry: Entry, rows: Sequence[tuple[str, str]], environment: Environment, everyday: bool
) -> Question:
    """A kept game as a review would take it, as far as these rows."""
    whole = resolve(Request("review", entry=entry, everyday=everyday), environment)
    hints = whole.request.hints and [n for n in whole.request.hints if n <= len(rows)]
    return replace(whole, request=whole.request._replace(rows=rows, hints=hints))


def _reviewed(entry: Entry, question: Callable[[], Question]) -> Entry:
    """The game with its figures. One that our lists cannot judge stays without."""
    try:
        return with_figures(entry, review(question()))
    except (InputError, NoFitError):
        return replace(entry, reviewed=True, figures=FIGURES)
