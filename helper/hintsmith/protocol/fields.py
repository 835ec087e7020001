"""What a request's fields come to, where that takes more than a look."""

import datetime
import re
from collections.abc import Sequence

from hintsmith.errors import InputError, quoted
from hintsmith.game.game import Game
from hintsmith.game.position import require_length
from hintsmith.limits import MAX_TURNS
from hintsmith.protocol.request import Request
from hintsmith.rules.board import Row
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.notation import RowLike, parse_row, parse_word
from hintsmith.rules.patterns import GREEN
from hintsmith.rules.tiles import split_tiles
from hintsmith.strategies.strategy import Tuning, items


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


def board_count(request: Request) -> int | None:
    """For a match, as it is given or as the first row tells it. None for a plain board."""
    match request.rows[:1]:
        case [[_, [*patterns]]]:
            seen = len(patterns)
        case [str(text)] | [[_, str(text)]] if "/" in text:
            seen = text.count("/") + 1
        case _:
            return None if request.boards == 1 else request.boards
    return seen if request.boards is None else request.boards


def word_length(request: Request) -> int | None:
    """Unless it is given, the rows tell it. On an empty board, a word chooses the English list."""
    if request.length is not None:
        return request.length
    word = request.answer if request.word is None else request.word
    if request.type == "rank":
        word = next(iter(openers_of(request)), None)
    if request.rows:
        word = next(iter(_bare_words(request.rows[0])), None) if request.type == "review" else None
        if word is None:
            return len(parse_row(request.rows[0], UNFOLDED).pattern)
    elif word is None or request.game is not None or request.words is not None:
        return None
    return len(split_tiles(parse_word(word, UNFOLDED)))


def coloured_rows(request: Request, game: Game) -> Sequence[RowLike]:
    """A review's bare words get their colours from the answer: by default, the last word."""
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
    if not isinstance(row, str) or re.search("[:=：]", row):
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
        opener=request.opening,
        seed=request.seed,
        filters=request.filters,
        pool=request.pool,
        ties=request.ties,
        sequence=request.sequence,
        effort=request.effort,
    )
