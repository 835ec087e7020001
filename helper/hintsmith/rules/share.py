"""The text of the game's Share button, however a chat or forum has respelt it."""

import datetime
import re
from dataclasses import dataclass

from hintsmith.errors import InputError
from hintsmith.limits import MAX_TILES, MAX_TURNS, MIN_TILES
from hintsmith.rules.patterns import GREEN, GREY, YELLOW
from hintsmith.rules.tiles import is_letters, split_tiles

FIRST_PUZZLE = datetime.date(2021, 6, 19)  # number 0
_MAX_CHARACTERS = 20_000
_ORANGE, _BLUE = "🟧", "🟦"
_SQUARES = {
    "green": "🟩",
    "yellow": "🟨",
    "orange": _ORANGE,
    "blue": _BLUE,
    "black": "⬛",
    "white": "⬜",
}
_MARKS = {"🟩": GREEN, "🟨": YELLOW, "⬛": GREY, "⬜": GREY, "◼": GREY, "◻": GREY}
_SQUARE = f"[{''.join(_MARKS)}{_ORANGE}{_BLUE}]"
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})_(?:large_|medium_)?square:")
_RUN = re.compile(rf"{_SQUARE}(?:[^\S\n]?{_SQUARE})*")
_SCORE = re.compile(r"(?<![\d/])(\d{1,2}|X)/(\d{1,2})(?![\d/])\\?(\*?)", re.IGNORECASE)
_NUMBER = re.compile(r"Wordle #?(\d{1,2}[,.'’\s]\d{3}|\d{1,5})(?![\d/])", re.IGNORECASE)


@dataclass(frozen=True)
class Share:
    """A finished game's colours, with whatever else its text says."""

    patterns: tuple[str, ...]
    guesses: tuple[str, ...]  # empty unless the text has one for every row
    number: int | None
    turns: int | None
    hard: bool

    @property
    def won(self) -> bool:
        return set(self.patterns[-1]) == {GREEN}

    @property
    def date(self) -> datetime.date | None:
        return None if self.number is None else FIRST_PUZZLE + datetime.timedelta(self.number)


def parse_share(text: str) -> Share:
    """Read one game's share text."""
    if len(text) > _MAX_CHARACTERS:
        raise InputError(
            "bad_share", f"The share text is too long: the limit is {_MAX_CHARACTERS:,} characters."
        )
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], text)
    text = re.sub("[\ufe0e\ufe0f\u200b]", "", text)
    first = _RUN.search(text)
    if first is None:
        raise InputError("bad_share", "There are no rows of coloured squares in the share text.")
    head, body = text[: first.start()], text[first.start() :]
    score, number = _SCORE.search(head), _NUMBER.search(head)
    rows = _rows(body)
    claimed = score and int(score[2] if score[1] in "xX" else score[1])
    if claimed and claimed != len(rows):
        raise InputError(
            "bad_share",
            f"The share text says {claimed} rows but has {len(rows)}. Paste one whole game.",
        )
    return Share(
        patterns=_patterns(rows),
        guesses=_guesses(body, len(rows), len(rows[-1])),
        number=int(re.sub(r"\D", "", number[1])) if number else None,
        turns=int(score[2]) if score else None,
        hard=bool(score and score[3]),
    )


def _rows(body: str) -> list[str]:
    rows: list[str] = []
    for run in _RUN.findall(body):
        # Spaces part either the squares of one row, or rows whose line breaks were lost.
        pieces = run.split()
        rows += ["".join(pieces)] if all(len(piece) == 1 for piece in pieces) else pieces
    rows = [row for row in rows if len(row) > 1]  # a lone square is decoration
    if not rows or len(rows) > MAX_TURNS:
        raise InputError("bad_share", f"A share text must have 1 to {MAX_TURNS} rows of squares.")
    if not MIN_TILES <= max(map(len, rows)) <= MAX_TILES:
        raise InputError("bad_share", f"A row must have {MIN_TILES} to {MAX_TILES} squares.")
    return rows


def _patterns(rows: list[str]) -> tuple[str, ...]:
    # High contrast shows green as orange, but some apps swap the two: a blue last row tells.
    green, yellow = (_BLUE, _ORANGE) if set(rows[-1]) == {_BLUE} else (_ORANGE, _BLUE)
    marks = _MARKS | {green: GREEN, yellow: YELLOW}
    return tuple("".join(marks[square] for square in row) for row in rows)


def _guesses(body: str, rows: int, length: int) -> tuple[str, ...]:
    """Words beside their rows, or on lines that hold nothing else."""
    guesses: list[str] = []
    for line in body.splitlines():
        line = re.sub(r"\[/?spoiler\]", " ", line, flags=re.IGNORECASE)
        words = [w for w in re.split(r"[\s|!<>,.()*_`]+", _RUN.sub(" ", line)) if is_letters(w)]
        fitting = [word for word in words if len(split_tiles(word)) == length]
        if _RUN.search(line):
            guesses += fitting[:1]
        elif fitting == words:
            guesses += fitting
    return tuple(guesses) if len(guesses) == rows else ()
