"""The text of the game's Share button, however a chat or forum has respelt it."""

import datetime
import re
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from hintsmith.errors import InputError
from hintsmith.limits import MAX_TILES, MAX_TURNS, MIN_TILES
from hintsmith.rules.patterns import GREEN, GREY, YELLOW, colour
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
    "purple": "🟪",
    "red": "🟥",
    "brown": "🟫",
}
_MARKS = {"🟩": GREEN, "🟨": YELLOW, "⬛": GREY, "⬜": GREY, "◼": GREY, "◻": GREY}
_FOREIGN = "🟪🟥🟫"  # only other games have these
_SQUARE = f"[{''.join(_MARKS)}{_ORANGE}{_BLUE}{_FOREIGN}]"
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})_(?:large_|medium_)?square:")
_RUN = re.compile(rf"{_SQUARE}(?:[^\S\n]?{_SQUARE})*")
# Not a chat's date, as [3/4 8:15]. Two stars end bold type, so hard mode leaves an odd number.
_SCORE = re.compile(
    r"(?<![\d/\[])(\d{1,2}|X)/([1-9]\d?)(?![\d/]|, \d\d?:)[^\S\n]*\\?(\*(?:\*\*)?(?![\w*]))?", re.I
)
_NUMBER = re.compile(
    r"\bWordle(?: Archive)?[*_]* +#?(\d{1,2}[,.'’\s]\d{3}|\d{1,5})(?![\d/])", re.IGNORECASE
)
_DRESSING = re.compile(
    r"\[/?spoiler\]|^\s*(\d\d?[.)]|(my )?(guesses|words):)|(?-i:Skill \d+|\d+ words)", re.IGNORECASE
)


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
    """Read one game's share text, from among any talk and other games' squares."""
    if len(text) > _MAX_CHARACTERS:
        raise _bad(f"The share text is too long: the limit is {_MAX_CHARACTERS:,} characters.")
    games = split_shares(text)
    if len(games) > 1:
        raise _bad(f"The share text holds {len(games)} games. Paste one whole game.")
    if not games:
        raise _bad("There are no rows of coloured squares in the share text.")
    return _share(games[0][1])


def split_shares(text: str) -> list[tuple[int, str]]:
    """Each game's own part of a text, and the line where that begins."""
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], text)
    text = re.sub("[\ufe0e\ufe0f\u200b\u200e\u200f]", "", text)
    starts = [heading.start() for heading in _NUMBER.finditer(text)] or [0]
    games, line = [], 1 + text.count("\n", 0, starts[0])
    for start, end in pairwise([*starts, len(text)]):
        if _RUN.search(part := text[start:end]):
            games.append((line, part))
        line += part.count("\n")
    if not games and _RUN.search(text):  # the heading is below the squares
        return [(1, text)]
    return games


def _share(text: str) -> Share:
    grids = _grids(text)
    if not grids:
        raise _bad(f"A share text must have 1 to {MAX_TURNS} rows of squares.")
    number = _NUMBER.search(text)
    if not number:  # then nothing says which is ours but its looks
        grids = [grid for grid in grids if _could_be_ours(grid.rows)] or grids
        scored = [grid for grid in grids if _SCORE.search(grid.head)]
        if len(grids := scored or grids) > 1:
            raise _bad(f"The share text holds {len(grids)} grids. Paste one whole game.")
    head, body, rows = grids[0]
    scores = [score for score in _SCORE.finditer(head) if int(score[2]) <= MAX_TURNS]
    # A chat's date looks like a score. Ours follows the number, or else stands nearest the grid.
    score = scores[0 if number else -1] if scores else None
    claimed = score and int(score[2] if score[1] in "xX" else score[1])
    if claimed and claimed != len(rows):
        raise _bad(f"The share text says {claimed} rows but has {len(rows)}. Paste one whole game.")
    if not MIN_TILES <= max(map(len, rows)) <= MAX_TILES:
        raise _bad(f"A row must have {MIN_TILES} to {MAX_TILES} squares.")
    if not _could_be_ours(rows):
        raise _bad(f"These squares are not from one game of 1 to {MAX_TURNS} guesses at a word.")
    return Share(
        patterns=_patterns(rows),
        guesses=_guesses(body, _patterns(rows)),
        number=int(re.sub(r"\D", "", number[1])) if number else None,
        turns=int(score[2]) if score else None,
        hard=bool(score and score[3]),
    )


class _Grid(NamedTuple):
    head: str  # the text above it
    body: str  # from its first row to the next grid
    rows: list[str]


def _grids(text: str) -> list[_Grid]:
    """A grid ends with its winning row, or where other text comes before squares of other kinds."""
    found: list[tuple[str, int, list[str]]] = []  # its head, where its body begins, its rows
    end = 0
    for run in _RUN.finditer(text):
        # Spaces part either the squares of one row, or rows whose line breaks were lost.
        pieces = run[0].split()
        pieces = ["".join(pieces)] if all(len(piece) == 1 for piece in pieces) else pieces
        if not (rows := [row for row in pieces if len(row) > 1]):  # a lone square is decoration
            continue
        if not found or _parts_grids(text[end : run.start()], found[-1][2], rows[0]):
            start = text.rfind("\n", end, run.start()) + 1 or end
            found.append((text[end : run.start()], start, []))
        found[-1][2].extend(rows)
        end = run.end()
    ends = [start for _, start, _ in found[1:]] + [len(text)]
    return [
        _Grid(head, text[start:end], rows)
        for (head, start, rows), end in zip(found, ends, strict=False)
    ]


def _parts_grids(between: str, above: list[str], below: str) -> bool:
    lines = between.split("\n")[1:-1]
    if not any(line.strip() for line in lines) and len(above[-1]) == len(below):
        return False
    is_won = len(set(above[-1])) == 1 and above[-1][0] in f"🟩{_ORANGE}{_BLUE}"
    is_titled = re.search(r"\d/\d|#\d|^\n\w", "\n".join(lines))
    return is_won or bool(is_titled) or (bool(lines) and len(above[-1]) != len(below))


def _could_be_ours(rows: list[str]) -> bool:
    return len(rows) <= MAX_TURNS and not any(square in _FOREIGN for square in "".join(rows))


def _bad(why: str) -> InputError:
    return InputError("bad_share", why)


def _patterns(rows: list[str]) -> tuple[str, ...]:
    # High contrast shows green as orange, but some apps swap the two: a blue last row tells.
    green, yellow = (_BLUE, _ORANGE) if set(rows[-1]) == {_BLUE} else (_ORANGE, _BLUE)
    marks = _MARKS | {green: GREEN, yellow: YELLOW}
    return tuple("".join(marks[square] for square in row) for row in rows)


def _guesses(text: str, rows: tuple[str, ...]) -> tuple[str, ...]:
    """Words beside their rows, or on lines that hold nothing else, unlike 'Skill 88/99'."""
    length, lines = len(rows[-1]), text.splitlines()
    beside = [word for line in lines if _RUN.search(line) for word in _words(line, length)[:1]]
    if len(beside) == len(rows):
        return tuple(beside)
    # Talk, as after 'Sam: ', looks like words apart. The colours tell which is which.
    lines = [line for line in lines if not _RUN.search(line)]
    words = beside + [word for line in lines for word in _words(line.split(": ")[-1], length)]
    for start in range(len(words) - len(rows) + 1) if len(rows) > 1 else ():
        if _colours(run := words[start : start + len(rows)]) == rows:
            return tuple(run)
    apart = [word for line in lines for word in _words(line, length)]
    if len(apart) != len(rows):
        return ()
    cannot_tell = len(rows) < 3 or set(rows[-1]) != {GREEN}
    is_near = set(_colours(apart)[:-1]) & set(rows)  # then it is kept, for its slip to be named
    return tuple(apart) if cannot_tell or is_near else ()


def _words(line: str, length: int) -> list[str]:
    """A line's words of this length, if it has squares or nothing else."""
    pieces = re.findall(r"[^\s|!<>,;.()*_`→/-]+", _RUN.sub(" ", _DRESSING.sub(" ", line)))
    fitting = [word for word in pieces if is_letters(word) and len(split_tiles(word)) == length]
    return fitting if fitting == pieces or _RUN.search(line) else []


def _colours(words: list[str]) -> tuple[str, ...]:
    """What the words would get, were the last one the answer."""
    tiles = [split_tiles(word.lower()) for word in words]
    return tuple(colour(guess, tiles[-1]) for guess in tiles)
