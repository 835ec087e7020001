"""What a request's fields come to, where that takes more than a look."""

import datetime
import re
from collections.abc import Sequence
from typing import TypeVar

from hintsmith.errors import InputError, quoted
from hintsmith.game.game import Game
from hintsmith.game.position import require_length
from hintsmith.limits import MAX_TURNS
from hintsmith.protocol.request import LOOKING_BACK, Request
from hintsmith.rules.board import Row
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.match_rows import split_row
from hintsmith.rules.notation import RowLike, parse_row, parse_word
from hintsmith.rules.patterns import GREEN
from hintsmith.rules.tiles import split_tiles
from hintsmith.strategies.strategy import Tuning, items

Value = TypeVar("Value")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")  # Python would also read 20260801 and 2026-W31-6
_BEFORE_COLOURS = re.compile("[:=：]")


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


def board_count(request: Request) -> int | None:
    """The boards of a match, as given or as the first row tells. None for a plain board."""
    match request.rows[:1]:
        case [[_, [*patterns]]]:
            seen = len(patterns)
        case [str(text)] | [[_, str(text)]] if "/" in text:
            seen = text.count("/") + 1
        case _:
            return None if request.boards == 1 else request.boards
    return seen if request.boards is None else request.boards


def word_length(request: Request, boards: int | None) -> int | None:
    """The length of the game's words: as given, or as the first row or the request's word tells."""
    if request.length is not None:
        return request.length
    if not request.rows:
        word = request.answer if request.word is None else request.word
        if request.type == "rank":
            word = next(iter(openers_of(request)), None)
        if word is None or boards or request.game is not None or request.words is not None:
            return None  # only the English lists come in every length
    elif boards is not None:
        word = split_row(request.rows[0])[0]
    elif request.type in LOOKING_BACK and (words := _bare_words(request.rows[0])):
        word = words[0]
    else:
        return len(parse_row(request.rows[0], UNFOLDED).pattern)
    return len(split_tiles(parse_word(word, UNFOLDED)))


def coloured_rows(request: Request, game: Game) -> Sequence[RowLike]:
    """The rows, with bare words coloured by the answer: by default, the last word."""
    if len(request.rows) > MAX_TURNS or not any(map(_bare_words, request.rows)):
        return request.rows

    def parsed(text: str) -> str:
        word = parse_word(text, game.language)
        require_length(game, word, "bad_row")
        return word

    if request.answer is not None:
        answer = parsed(request.answer)
    elif words := _bare_words(request.rows[-1]):
        answer = parsed(words[-1])
    else:
        answer, pattern = parse_row(request.rows[-1], game.language)
        if set(pattern) != {GREEN}:
            raise InputError("bad_row", "Give every word its colours, or else give the answer.")
    rows: list[RowLike] = []
    for row in request.rows:
        rows += [Row.played(parsed(w), answer, game.repeats) for w in _bare_words(row)] or [row]
    return rows


def _bare_words(row: RowLike) -> list[str]:
    """The words of a row that has no colours. People put commas or spaces between several."""
    if not isinstance(row, str) or _BEFORE_COLOURS.search(row):
        return []
    return row.replace(",", " ").split(maxsplit=MAX_TURNS)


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
