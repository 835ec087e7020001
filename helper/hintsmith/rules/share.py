"""The text of the game's Share button, however a chat or forum has respelt it."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from hintsmith.errors import InputError
from hintsmith.limits import MAX_HISTORY_LINES, MAX_TILES, MAX_TURNS, MIN_TILES
from hintsmith.rules import match_share
from hintsmith.rules.patterns import GREEN, GREY, YELLOW
from hintsmith.rules.share_words import board_words, match_words, words_alone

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
_STAMP = re.compile(r"\d:\d\d")
_ABOVE = 1000  # characters before a heading, among which its words may stand


@dataclass(frozen=True)
class Share:
    """A finished game's colours, with whatever else its text says."""

    patterns: tuple[str, ...]  # of several boards, with / between them
    guesses: tuple[str, ...]  # empty unless there is one for every row
    number: int | None = None  # the NYT's
    date: datetime.date | None = None
    turns: int | None = None
    hard: bool = False
    answer: str | None = None  # of a lost game, if it follows the words
    boards: int | None = None  # None for a plain board

    @property
    def won(self) -> bool:
        return set(self.patterns[-1]) - {"/"} == {GREEN}


class Part(NamedTuple):
    """One game's own part of a longer text."""

    line: int
    above: str  # from the game before it to its heading
    text: str

    @property
    def boards(self) -> int | None:
        heading = match_share.HEADING.match(self.text)
        return match_share.BOARDS[heading["name"].lower()] if heading else None


def parse_share(text: str, words: Sequence[str] = (), boards: int | None = None) -> Share:
    """One game's share text, from among any talk and other games' squares.

    `words` are the guesses if they are known. Of several games, one with so many `boards` is taken.
    """
    if len(text) > _MAX_CHARACTERS:
        raise _bad(f"The share text is too long: the limit is {_MAX_CHARACTERS:,} characters.")
    games = split_shares(text)
    games = [game for game in games if game.boards == boards] or games
    if len(games) > 1:
        raise _bad(f"The share text holds {len(games)} games. Paste one whole game.")
    if not games:
        raise _bad("There are no rows of coloured squares in the share text.")
    return read_part(games[0], words)


def read_part(part: Part, words: Sequence[str] = ()) -> Share:
    """The game in one part of a text."""
    heading = match_share.HEADING.match(part.text)
    return _match(part, heading, words) if heading else _share(part.text, part.above)


def split_shares(text: str) -> list[Part]:
    """The parts of a text that each hold a game."""
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], text)
    text = re.sub("[\ufe0e\ufe0f\u200b\u200e\u200f]", "", text)
    starts = [heading.start() for heading in _NUMBER.finditer(text)]
    matches = [heading.start() for heading in match_share.HEADING.finditer(text)]
    starts = sorted(starts + matches) or [0]
    if len(starts) > MAX_HISTORY_LINES:
        raise InputError("too_large", f"The text is past the limit of {MAX_HISTORY_LINES:,} games.")
    games, line, before = [], 1 + text.count("\n", 0, starts[0]), 0
    for start, end in pairwise([*starts, len(text)]):
        part = text[start:end]
        if _RUN.search(part) or (matches and "\u20e3" in part):  # or a keycap's score
            above = _RUN.split(text[max(before, start - _ABOVE) : start])[-1]
            games.append(Part(line, above, part))
        line, before = line + part.count("\n"), start
    if not games and _RUN.search(text):  # the heading is below the squares
        return [Part(1, "", text)]
    return games


def _match(part: Part, heading: re.Match[str], words: Sequence[str]) -> Share:
    count = match_share.BOARDS[heading["name"].lower()]
    turns = match_share.solving_turns(part.text, count)
    lines: list[list[str]] = []
    for line in part.text.splitlines():
        rows = [row for run in _RUN.findall(line) for row in run.split()]
        rows = [row for row in rows if len(row) >= MIN_TILES and _could_be_ours([row])]
        if len(rows) == 1 and lines:  # another game follows
            break
        if rows or lines:
            lines.append([_patterns([row, "🟩"])[0] for row in rows])
    if lines:
        boards = match_share.drawn_boards(lines, count)
        drawn = tuple(len(board) if match_share.is_solved(board) else None for board in boards)
        if turns not in ((), drawn):
            raise _bad("The share text's scores are not those of its squares. Paste it whole.")
        words = match_words(part.text, part.above, boards)
    else:
        needed = max(filter(None, turns), default=0)
        near = words_alone(part.text, 5) + words_alone(part.above, 5)
        words = words or next((run for run in near if len(run) == needed), ())
        if None not in turns and len(words) != needed:
            raise _bad(f"This share text has no squares, so give its {needed} words, in order.")
        boards = match_share.worked_out_boards(words, turns or [None])
    patterns = match_share.joined_rows(boards)
    is_usual = all(map(match_share.is_solved, boards)) and len(patterns) <= count + 5
    date, most = match_share.match_date(heading), None if is_usual else len(patterns)
    return Share(patterns, tuple(words), date=date, turns=most, boards=count)


def _share(text: str, above: str) -> Share:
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
    later = "".join(grid.body for grid in grids[1:])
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
    head = f"{head[: score.end()]}\n{head[score.end() :]}" if score else head  # words may follow
    guesses, answer = board_words(body, f"{above}\n{head}", later, _patterns(rows))
    puzzle = int(re.sub(r"\D", "", number[1])) if number else None
    return Share(
        patterns=_patterns(rows),
        guesses=guesses,
        number=puzzle,
        date=None if puzzle is None else FIRST_PUZZLE + datetime.timedelta(puzzle),
        turns=int(score[2]) if score else None,
        hard=bool(score and score[3]),
        answer=answer,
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
    """Whether the squares below begin another grid."""
    lines = between.split("\n")[1:-1]
    is_sent_later = _STAMP.search(between) or (len(above) >= 6 and ": " in between)
    if "\n" in between and (is_sent_later or set(above[-1]) == {"🟩"}):
        return True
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
