"""The share text of several boards, as Dordle, Quordle and Octordle write it."""

import datetime
import re
from collections.abc import Sequence

from hintsmith.errors import InputError
from hintsmith.rules.patterns import GREEN, colour
from hintsmith.rules.tiles import split_tiles

BOARDS = {"dordle": 2, "quordle": 4, "octordle": 8, "sedecordle": 16, "duotrigordle": 32}
HEADING = re.compile(
    rf"(?i)\b(?:daily|free|practice) (?:\w+ )?(?P<name>{'|'.join(BOARDS)})\b(?! ?\.\w)"
    r"(?:[*_]* #?(?P<number>\d,?\d{0,4})\b)?"
)
_FIRST_QUORDLE = datetime.date(2022, 1, 24)  # number 0
_PAST_NINE = {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13, "🕑": 14, "🕒": 15}
_UNSOLVED = "🟥"

Boards = list[list[str]]  # each board's patterns, as far as the one that solves it


def match_date(heading: re.Match[str]) -> datetime.date | None:
    """The day of a daily Quordle. The others' numbers are not known to us."""
    if not heading["number"] or not re.match(r"(?i)daily (sequence )?quordle", heading[0]):
        return None
    return _FIRST_QUORDLE + datetime.timedelta(int(heading["number"].replace(",", "")))


def solving_turns(text: str, boards: int) -> tuple[int | None, ...]:
    """The turn on which each board was solved, or None; nothing if the text does not say."""
    digits = 2 if boards > 8 else 1
    scores = re.findall(rf"(?:\d\u20e3|{_UNSOLVED}){{{digits}}}|[{''.join(_PAST_NINE)}]", text)
    if pair := re.search(r"([\dX])&([\dX])/\d", text):
        scores = list(pair.groups())
    turns = [_PAST_NINE.get(score) or int("0" + re.sub(r"\D", "", score)) for score in scores]
    return tuple(turn or None for turn in turns[:boards]) if len(turns) >= boards else ()


def drawn_boards(lines: Sequence[Sequence[str]], count: int) -> Boards:
    """The boards that lines of patterns draw, side by side in bands. An empty line ends a band."""
    bands: list[list[Sequence[str]]] = [[]]
    for line in lines:
        if line:
            bands[-1].append(line)
        elif bands[-1]:
            bands.append([])
    bands = [band for band in bands if band]
    across = len(bands[0][0])
    if len(bands) * across != count or any(len(line) != across for line in lines if line):
        bands = _bands([pattern for line in lines for pattern in line], count)
    boards = [_until_solved(board) for band in bands for board in zip(*band, strict=False)]
    if len(boards) != count:
        raise InputError(
            "bad_share", f"These squares are not {count} boards. Paste the whole text."
        )
    return boards


def worked_out_boards(words: Sequence[str], turns: Sequence[int | None]) -> Boards:
    """The boards of a text with scores alone: each answer is the word played on its turn."""
    solved = [turn for turn in turns if turn]
    if len(solved) < len(turns):
        why = "This share text has no squares, so nothing gives the colours of a board not solved."
        raise InputError("bad_share", why)
    tiles = [split_tiles(word.lower()) for word in words]
    return [[colour(guess, tiles[turn - 1]) for guess in tiles[:turn]] for turn in solved]


def joined_rows(boards: Boards) -> tuple[str, ...]:
    """Each turn's patterns, as a match's rows have them: BBGBG/GBBBB//BGBBB."""
    turns = range(max(map(len, boards)))
    return tuple("/".join("".join(board[at : at + 1]) for board in boards) for at in turns)


def is_solved(board: Sequence[str]) -> bool:
    return set(board[-1]) == {GREEN}


def _until_solved(patterns: Sequence[str]) -> list[str]:
    """A board without the dark rows that fill it up below its answer."""
    end = next((at for at, row in enumerate(patterns, 1) if set(row) == {GREEN}), len(patterns))
    return list(patterns[:end])


def _bands(patterns: list[str], count: int) -> list[list[Sequence[str]]]:
    """Bands of two boards from a text that lost its spacing: each ends when both are over."""
    bands: list[list[Sequence[str]]] = [[]]
    for pair in zip(patterns[::2], patterns[1::2], strict=False):
        sides = [_until_solved(side) for side in zip(*bands[-1], strict=True)]
        if len(bands[-1]) == count + 5 or (sides and all(map(is_solved, sides))):
            bands.append([])
        bands[-1].append(pair)
    return bands
