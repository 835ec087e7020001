"""A request's screenshot, read into the rows that it proposes."""

import datetime
from contextlib import suppress
from dataclasses import dataclass

from hintsmith.answer.fields import needed
from hintsmith.errors import HintsmithError, InputError
from hintsmith.game.game import Game
from hintsmith.game.variants import NYT, variant_named
from hintsmith.protocol.request import LOOKING_BACK, TODAY, Environment, Request
from hintsmith.rules.language import ENGLISH, UNFOLDED, language_named
from hintsmith.rules.patterns import GREEN
from hintsmith.rules.wording import listing
from hintsmith.screenshots.reading import Reading, read_picture
from hintsmith.sources.games import load_game
from hintsmith.sources.pictures import decode_picture, embedded_network, unpack_pixels

_TILES_NAMED = 2  # of one row; with more, the row is named


@dataclass(frozen=True)
class Pictured:
    """What a picture shows. docs/screenshots.md says what each field means."""

    rows: list[tuple[str, str]]
    typed: str
    boards: int
    length: int
    turns: int | None
    unsure: list[dict[str, int]]
    hidden: list[int]
    finished: bool
    date: str | None
    note: str | None


def pictured(request: Request, environment: Environment) -> Pictured:
    """The game in the request's screenshot, sure or not."""
    reading = _reading(request)
    usual_turns = 5 + reading.boards
    solved = sum(p == GREEN * reading.length for row in reading.rows for p in row.patterns)
    won = solved == reading.boards
    turns = max(reading.turns, len(reading.rows) - len(reading.hidden))
    daily = request.game in (None, NYT.name) and not request.words and request.lang in (None, "en")
    day = _day_of(reading.rows[-1].guess, environment) if daily and won and solved == 1 else None
    return Pictured(
        rows=[(row.guess, row.joined) for row in reading.rows],
        typed=reading.typed,
        boards=reading.boards,
        length=reading.length,
        turns=turns if turns > usual_turns else None,  # with fewer, it may have been cropped
        unsure=[
            tile._asdict() if reading.boards > 1 else {"row": tile.row, "tile": tile.tile}
            for tile in reading.unsure
        ],
        hidden=list(reading.hidden),
        finished=won or len(reading.rows) >= max(turns, usual_turns),
        date=day.isoformat() if day else None,
        note=_doubts(reading),
    )


def with_pictured_rows(request: Request, environment: Environment) -> Request:
    """The request with the rows of its screenshot, if those are sure.

    The picture gives the turns, and a won game's date, unless the request does.
    """
    if request.rows or request.share is not None or request.entry is not None:
        raise InputError("bad_request", "Give a screenshot or the rows, but not both.")
    seen = pictured(request, environment)
    if seen.unsure:
        rows = " ".join(f"{guess}:{pattern}" for guess, pattern in seen.rows)
        why = f"{seen.note} Check the rows, and give them in place of the picture: {rows}"
        raise InputError("unsure", why, rows=seen.rows, unsure=seen.unsure, note=seen.note)
    dated = request.type in LOOKING_BACK and request.date in (TODAY, None) and seen.date
    return request._replace(
        screenshot=None,
        rows=seen.rows,
        length=request.length or seen.length,
        boards=request.boards or (seen.boards if seen.boards > 1 else None),
        turns=request.turns or seen.turns,
        date=dated or request.date,
    )


def _reading(request: Request) -> Reading:
    sent = needed(request.screenshot, "screenshot")
    pixels = decode_picture(sent) if isinstance(sent, bytes) else unpack_pixels(*sent)

    def game_of(length: int | None) -> Game | None:
        """The request's game, if it has a list with words of this length."""
        with suppress(InputError):
            game = load_game(request.game, words=request.words, length=length, lang=request.lang)
            return game if length in (None, game.length) else None
        return None

    if request.lang:
        language = language_named(request.lang)
    elif request.words:
        language = game.language if (game := game_of(request.length)) else UNFOLDED
    else:
        language = variant_named(request.game).language or ENGLISH
    return read_picture(pixels, embedded_network(), language, game_of)


def _day_of(answer: str, environment: Environment) -> datetime.date | None:
    """The one day so far that is known to have had this answer."""
    try:
        answers, today = environment.history().answers, environment.today()
    except HintsmithError:  # the rows are still worth having
        return None
    days = [day for day, word in answers.items() if word == answer and day <= today]
    return days[0] if len(days) == 1 else None


def _doubts(reading: Reading) -> str | None:
    """The sentences that name what is unsure."""
    tiles: dict[int, set[int]] = {}
    for row, tile, _ in reading.unsure:
        if row not in reading.hidden:
            tiles.setdefault(row, set()).add(tile)
    places = [
        f"row {row}" if len(at) > _TILES_NAMED else f"tile {listing(sorted(at))} of row {row}"
        for row, at in tiles.items()
    ]
    said = [f"Row {row} seems to be hidden or cut off." for row in reading.hidden]
    if places:
        said.append(f"The picture is unclear at {listing(places)}.")
    return " ".join(said) or None
