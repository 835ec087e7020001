"""The journal's requests. The games travel in the request and the reply: nothing is stored here."""

from collections.abc import Sequence
from dataclasses import replace

from hintsmith.answer.coach import review
from hintsmith.answer.fields import needed
from hintsmith.answer.resolve import Question, resolve
from hintsmith.coach.journal import FIGURES, Added, Entry, additions, with_figures
from hintsmith.coach.review import Review
from hintsmith.coach.stats import Stats, statistics
from hintsmith.errors import InputError, NoFitError
from hintsmith.protocol.request import Environment, Request
from hintsmith.sources.journal import Journal, journal_of

_REVIEWS = 5  # in one request, unless it says otherwise


def add(question: Question) -> Added:
    """What one finished game brings to the journal."""
    request, environment, journal = question.request, question.environment, journal_in(question)
    if not request.rows:
        raise InputError("bad_request", "The journal needs the game's words.")
    position = question.position
    board, day = position.board, question.day
    if not board.over:
        why = "The journal keeps finished games, and this one is neither won nor out of turns."
        raise InputError("unfinished", why)
    try:
        story: Review | None = review(question)
    except NoFitError as error:
        # A page may have an answer that our list lacks. Among bare words, that is a typing slip.
        if error.code != "no_candidates" or str(request.rows[-1]).strip(", ").isalpha():
            raise
        story = None
    entry = Entry(
        date=(day or environment.today()).isoformat(),
        rows=tuple((row.guess, row.pattern) for row in board.rows),
        game=position.game.variant.name,
        practice=request.practice or day is None,
        hard=board.hard,
        turns=board.turns,
        hints=None if request.hints is None else tuple(sorted(set(request.hints))),
        reviewed=True,
        figures=FIGURES,
    )
    return additions(journal.games, [with_figures(entry, story) if story else entry])


def import_file(question: Question) -> Added:
    """What the games in a file's bytes bring to the journal."""
    from hintsmith.sources.journal.importing import parse_games  # statistics need no reader

    request = question.request
    found = parse_games(needed(request.base64, "base64"), request.name, request.dates)
    return additions(journal_in(question).games, found.games, found.notes)


def review_pending(question: Question) -> dict[str, object]:
    """The next few games that wait for their review, with their figures."""
    request, environment = question.request, question.environment
    pending = [entry for entry in journal_in(question).games if entry.pending]
    chosen = pending[: _REVIEWS if request.limit is None else request.limit]
    games = [
        _reviewed(entry, environment, request.everyday)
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
    request = Request("review", rows, entry.game, hard=entry.hard, turns=entry.turns)
    request = request._replace(date=entry.date, answer=entry.answer, everyday=everyday)
    return resolve(request._replace(length=len(entry.rows[-1][1]), hints=entry.hints), environment)


def _reviewed(entry: Entry, environment: Environment, everyday: bool) -> Entry:
    """An imported game with its figures. One that our lists cannot judge stays without."""
    try:
        return with_figures(entry, review(replayed(entry, entry.rows, environment, everyday)))
    except (InputError, NoFitError):
        return replace(entry, reviewed=True, figures=FIGURES)
