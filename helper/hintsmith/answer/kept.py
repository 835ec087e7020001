"""A request whose game comes as an entry of the journal."""

from hintsmith.errors import InputError
from hintsmith.game.variants import CUSTOM
from hintsmith.protocol.request import Request
from hintsmith.sources.journal import entry_of
from hintsmith.strategies.strategy import items


def with_kept_game(request: Request) -> Request:
    """The request with the entry's rows, rules, date and hints. Its words were taken already."""
    if request.rows or request.share is not None:
        raise InputError("bad_request", "Give a kept game or a game's rows, but not both.")
    kept = entry_of(request.entry).proposal
    if kept.game == CUSTOM.name and request.words is None:
        why = "This game was played with a word file. Give that file to review it."
        raise InputError("no_words", why)
    return request._replace(
        rows=kept.rows,
        answer=request.answer or kept.answer,
        game=None if kept.game == CUSTOM.name else kept.game,
        length=max(len(marks) for _, joined in kept.rows for marks in joined.split("/")),
        hard=kept.hard,
        turns=kept.turns,
        date=None if kept.practice or kept.date is None else kept.date.isoformat(),
        hints=None if kept.hints is None else list(kept.hints),
        accepted=[*kept.accepted, *items(request.accepted)],
    )
