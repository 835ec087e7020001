"""What someone says of a game, and its rows with their colours. `played.py` holds it to account."""

import datetime
import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.game.position import require_length
from hintsmith.limits import MAX_BOARDS, MAX_TURNS
from hintsmith.rules.board import Row
from hintsmith.rules.notation import parse_row, parse_word
from hintsmith.rules.patterns import GREEN
from hintsmith.rules.wording import counted

_BEFORE_COLOURS = re.compile("[:=：]")
_MOST_ROWS = MAX_TURNS + MAX_BOARDS


class Proposal(NamedTuple):
    """A game as it reached us, by any way. None stands for what was not said."""

    rows: Sequence[Any]  # bare words, or rows with their colours; a match's as later:BYBYY/BBBBG
    answer: str | None = None  # a match's with / between them
    won: bool | None = None
    guesses: int | None = None  # how many it is said to have taken
    date: datetime.date | None = None
    number: int | None = None  # the puzzle's
    hard: bool | None = None
    turns: int | None = None
    hints: Collection[int] | None = None  # the rows that had one
    game: str | None = None
    practice: bool | None = None  # not a day's puzzle
    accepted: Collection[str] = ()  # words that the player's game took, whatever our list says
    rejected: Collection[str] = ()
    everyday: bool = False
    boards: int | None = None  # by default, as the rows or the answers tell

    @property
    def assumes_a_win(self) -> bool:
        """Whether nothing says how it ended, so that its last word is taken to have won."""
        unsaid = self.answer is None and self.won is None and self.guesses is None
        return unsaid and bool(self.rows) and bool(bare_words(self.rows[-1]))


def bare_words(row: object) -> list[str]:
    """The words of a row that has no colours. People put commas or spaces between several."""
    if not isinstance(row, str) or _BEFORE_COLOURS.search(row):
        return []
    return row.replace(",", " ").split(maxsplit=_MOST_ROWS)


def board_count(rows: Sequence[Any], answer: str | None, boards: int | None) -> int | None:
    """The boards of a match, as given or as its first row or answers tell; None for one board."""
    match rows[:1]:
        case [[_, [*patterns]]]:
            seen = len(patterns)
        case [str(text)] | [[_, str(text)]] if "/" in text:
            seen = text.count("/") + 1
        case [row] if bare_words(row) and answer and "/" in answer:
            seen = answer.count("/") + 1
        case _:
            return None if boards == 1 else boards
    return seen if boards is None else boards


def stated_answers(game: Game, text: str | None, boards: int) -> list[str]:
    """The answers that are given: none, or one for each board."""
    if text is None:
        return []
    answers = [parse_word(each, game.language) for each in text.split("/", MAX_BOARDS)]
    for answer in answers:
        require_length(game, answer)
    if len(answers) != boards:
        wanted = counted(boards, "answer")
        raise InputError("bad_request", f"Give {wanted}: one for each board, with / between them.")
    return answers


def coloured_rows(
    game: Game, rows: Sequence[Any], answers: Sequence[str], boards: int
) -> list[Any]:
    """The rows, with bare words coloured by the answers. With none given, the last word won."""
    if len(rows) > _MOST_ROWS or not any(map(bare_words, rows)):
        return list(rows)
    if not answers and boards > 1:
        why = "Give every word its colours, or else give the answers, with / between them."
        raise InputError("bad_row", why)
    coloured: list[Any] = []
    unsolved: list[str | None] = list(answers or [_winning_word(game, rows[-1])])
    for row in rows:
        if not (words := bare_words(row)):
            coloured.append(row)
        for guess in (_guess(game, word) for word in words):
            patterns = [a and Row.played(guess, a, game.repeats).pattern for a in unsolved]
            coloured.append((guess, "/".join(pattern or "" for pattern in patterns)))
            if boards > 1:  # one board shows a row after its win, for the rules to refuse
                unsolved = [None if answer == guess else answer for answer in unsolved]
    return coloured


def _winning_word(game: Game, last: Any) -> str:
    if words := bare_words(last):
        return _guess(game, words[-1])
    guess, pattern = parse_row(last, game.language)
    if set(pattern) != {GREEN}:
        raise InputError("bad_row", "Give every word its colours, or else give the answer.")
    return guess


def _guess(game: Game, text: str) -> str:
    word = parse_word(text, game.language)
    require_length(game, word, "bad_row")
    return word
