"""What a request's fields come to, where that takes more than a look."""

import datetime
import re

from hintsmith.errors import InputError, quoted
from hintsmith.protocol.request import Request
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.notation import parse_row, parse_word
from hintsmith.rules.tiles import split_tiles
from hintsmith.strategies.strategy import Tuning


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


def word_length(request: Request) -> int | None:
    """Unless it is given, the rows tell it. On an empty board, a word chooses the English list."""
    if request.length is not None:
        return request.length
    if request.rows:
        return len(parse_row(request.rows[0], UNFOLDED).pattern)
    if request.word is not None and request.game is None and request.words is None:
        return len(split_tiles(parse_word(request.word, UNFOLDED)))
    return None


def tuning_of(request: Request) -> Tuning:
    """The request's options for a strategy."""
    if isinstance(request.seed, str):
        raise InputError("bad_request", "A strategy's seed must be a whole number.")
    return Tuning.of(
        opener=request.opening,
        seed=request.seed,
        filters=request.filters,
        pool=request.pool,
        ties=request.ties,
        sequence=request.sequence,
        effort=request.effort,
    )
