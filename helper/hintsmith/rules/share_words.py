"""The guesses that stand beside, below or above a share text. Their colours tell them from talk."""

import re
from collections.abc import Iterator, Sequence

from hintsmith.errors import NoFitError
from hintsmith.rules.board import Row
from hintsmith.rules.contradictions import check_rows
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.match_share import Boards, is_solved
from hintsmith.rules.patterns import GREY, colour
from hintsmith.rules.tiles import is_letters, split_tiles

_SQUARES = re.compile("[🟩🟨🟧🟦⬛⬜◼◻🟪🟥🟫]+")
_LABEL = re.compile(r"(?i)\s*(my )?(guess(es)?|words?):")
_SENT = re.compile(r".*?\d:\d\d.{0,8}?(?:\]| -) ([^:]*): ")  # [8:15] Sam:
_DRESSING = re.compile(r"(?i)\[/?spoiler\]|^\s*\d\d?[.)]|(?-i:Skill \d+|\d+ words)")
_MOST_WORDS = 200  # that are tried: any further ones are talk

Words = tuple[str, ...]


def board_words(body: str, above: str, later: str, rows: Sequence[str]) -> tuple[Words, str | None]:
    """A board's guesses, or none; and the answer, if it follows those of a lost game."""
    length, lines = len(rows[-1]), body.splitlines()
    beside = [word for line in lines if _SQUARES.search(line) for word in _beside(line, length)]
    if len(rows) == 1:  # any word fits one green row, so it must not look like a cheer
        said = [line for line in (*lines, *above.splitlines()) if _LABEL.match(line)]
        words = [word for word in beside if not word.istitle() and f"{word}!" not in body]
        return (*words, *words_alone("\n".join(said), length)[-1])[:1], None
    if len(beside) == len(rows) and is_solved(rows):
        return tuple(beside), None
    below, before = words_alone(body, length), words_alone(above, length)
    near = [(*beside, *below[0]), *below[1:], *reversed(before), *words_alone(later, length)]
    for run in _runs(near, len(rows) + 1) if not is_solved(rows) else ():
        if _colours(run[:-1], run[-1]) == list(rows):
            return run[:-1], run[-1]
    if len(beside) == len(rows):
        return tuple(beside), None
    for run in _runs(near, len(rows)):
        could_be_cheers = len(rows) == 2 and all(map(str.istitle, run))
        if _fits(run, rows) and not (could_be_cheers and set(rows[0]) == {GREY}):
            return run, None
    for run in (*below, before[-1]) if is_solved(rows) and len(rows) > 2 else ():
        if len(run) == len(rows) and set(_colours(run[:-1], run[-1])) & set(rows):
            return run, None  # nearly right, and kept so that the slip is named
    return (), None


def match_words(body: str, above: str, boards: Boards) -> Words:
    """The guesses that fit every board, or none."""
    length, lines = len(boards[0][0]), body.splitlines()
    beside = [word for line in lines if _SQUARES.search(line) for word in _beside(line, length)]
    near = [*words_alone(body, length), *words_alone(above, length), tuple(beside)]
    runs = _runs(near, max(map(len, boards)))
    return next((run for run in runs if all(_fits(run[: len(b)], b) for b in boards)), ())


def words_alone(text: str, length: int) -> list[Words]:
    """The words of this length on lines that hold nothing else, for each sender in turn."""
    found: list[list[str]] = [[]]
    sender = None
    for line in text.splitlines():
        if (sent := _SENT.match(line[:500])) and sent[1] != sender:
            found.append([])
            sender = sent[1]
        pieces = _pieces(_LABEL.sub("", line).split(": ")[-1])
        if not _SQUARES.search(line) and all(_is_word(piece, length) for piece in pieces):
            found[-1] += pieces
    return list(map(tuple, found))


def _beside(line: str, length: int) -> list[str]:
    """The word on a line of squares, which is not the name of whoever sent it."""
    pieces = _pieces(_SENT.sub("", line[:500], count=1))
    named = [piece.rstrip(":") for piece in pieces if piece.endswith(":")]
    return [word for word in (*pieces, *named) if _is_word(word, length)][:1]


def _pieces(line: str) -> list[str]:
    return re.findall(r"[^\s|!<>,;.()*_`→/-]+", _SQUARES.sub(" ", _DRESSING.sub(" ", line)))


def _is_word(text: str, length: int) -> bool:
    return is_letters(text) and len(split_tiles(text)) == length


def _runs(places: Sequence[Words], count: int) -> Iterator[Words]:
    for words in places:
        for start in range(min(len(words), _MOST_WORDS) - count + 1):
            yield words[start : start + count]


def _fits(words: Words, rows: Sequence[str]) -> bool:
    """Whether the words could have got these colours."""
    if is_solved(rows):
        return _colours(words, words[-1]) == list(rows)
    if any(len(row) != len(rows[-1]) for row in rows):
        return False
    played = [Row(word.lower(), row) for word, row in zip(words, rows, strict=True)]
    try:
        check_rows(played, len(rows[-1]), UNFOLDED)
    except NoFitError:
        return False
    return True


def _colours(words: Words, answer: str) -> list[str]:
    return [colour(split_tiles(word.lower()), split_tiles(answer.lower())) for word in words]
