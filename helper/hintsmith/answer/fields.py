"""What a request's fields come to, where that takes more than a look."""

import datetime
import re
from typing import TypeVar

from hintsmith.errors import InputError, quoted
from hintsmith.game.proposal import bare_words
from hintsmith.game.variants import variant_named
from hintsmith.limits import MAX_TURNS, USUAL_TILES
from hintsmith.protocol.request import LOOKING_BACK, Request
from hintsmith.rules.language import UNFOLDED, language_named
from hintsmith.rules.match_rows import split_row
from hintsmith.rules.notation import parse_row, parse_word
from hintsmith.rules.tiles import split_tiles
from hintsmith.strategies.strategy import Tuning, items

Value = TypeVar("Value")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")  # Python would also read 20260801 and 2026-W31-6


def needed(value: Value | None, name: str) -> Value:
    """The value of a field that the request must have."""
    if value is None:
        raise InputError("bad_request", f"The request needs the field `{name}`.")
    return value


def parse_date(date: datetime.date | str | None) -> datetime.date | None:
    """A date from its ISO spelling."""
    if isinstance(date, datetime.datetime):
        return date.date()
    if not isinstance(date, str):
        return date
    try:
        if _ISO_DATE.fullmatch(date):
            return datetime.date.fromisoformat(date)
    except ValueError:
        pass
    raise InputError("bad_date", f"{quoted(date)} is not a date. Write it as 2026-08-01.")


def word_length(request: Request, boards: int | None) -> int | None:
    """The length of the game's words: as given, or as the first row or the request's word tells."""
    if request.length is not None:
        return request.length
    variant = variant_named(request.game)
    named = variant.language or language_named(request.lang or UNFOLDED.code)
    language = named if named.built_in else UNFOLDED  # where Ä is spelt out, it takes two tiles
    if not request.rows:
        word = request.answer if request.word is None else request.word
        if request.type == "rank":
            word = next(iter(openers_of(request)), None)
        fixed = request.words is not None or (request.game is not None and not variant.partial)
        if word is None or boards or fixed:
            return None  # only a language's own lists come in several lengths
    elif request.type in LOOKING_BACK and bare_words(request.rows[0]):
        # The commonest length, so that it is the word with a letter too few that is named.
        words = [word for row in request.rows[:MAX_TURNS] for word in bare_words(row)]
        lengths = [len(split_tiles(parse_word(word, language))) for word in words]
        return max(lengths, key=lambda length: (lengths.count(length), length == USUAL_TILES))
    elif boards is not None:
        word = split_row(request.rows[0])[0]
    else:
        return len(parse_row(request.rows[0], language).pattern)
    return len(split_tiles(parse_word(word, language)))


def openers_of(request: Request) -> tuple[str, ...]:
    """The words that `rank` is asked about."""
    return (*items(request.word or ()), *items(request.openers))


def tuning_of(request: Request) -> Tuning:
    """The request's options for a strategy."""
    if isinstance(request.seed, str):
        raise InputError("bad_request", "A strategy's seed must be a whole number.")
    return Tuning.of(
        opening=request.opening,
        seed=request.seed,
        filters=request.filters,
        pool=request.pool,
        ties=request.ties,
        sequence=request.sequence,
        effort=request.effort,
    )
