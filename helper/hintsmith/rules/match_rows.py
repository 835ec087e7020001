"""A match's rows, with one pattern for each board: later:BYBYY/BBBBG//GGGGG."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from hintsmith.errors import HintsmithError, InputError, quoted
from hintsmith.rules.language import Language
from hintsmith.rules.notation import parse_row, parse_word

HIDDEN = "?"  # the pattern of a board that the game has not opened yet
MatchRowLike = str | Sequence[str | Sequence[str | None]]


class MatchRow(NamedTuple):
    """A normalised guess with its patterns. A board that was solved earlier has None."""

    guess: str
    patterns: tuple[str | None, ...]

    @property
    def joined(self) -> str:
        """The patterns as they are typed."""
        return "/".join(pattern or "" for pattern in self.patterns)


def split_row(row: MatchRowLike) -> tuple[str, Sequence[str | None]]:
    """A row's word and patterns, as they were written."""
    parts = row.replace("=", ":").replace("：", ":").split(":") if isinstance(row, str) else row
    match parts:
        case [str(word), str(patterns)]:
            return word, patterns.split("/")
        case [str(word), [*patterns]] if all(isinstance(p, str | None) for p in patterns):
            return word, patterns
    raise InputError(
        "bad_row", f"{quoted(row)} is not a row. Give a word and its colours, as later:BYBYY."
    )


def parse_match_row(row: MatchRowLike, boards: int, language: Language) -> MatchRow:
    """A row of a match of so many boards, in any notation."""
    word, written = split_row(row)
    guess = parse_word(word, language)
    if len(written) != boards:
        board, given = min(len(written), boards) + 1, f"{language.upper(guess)} has no colours"
        if len(written) > boards:
            given = f"{language.upper(guess)} has colours"
        raise InputError(
            "bad_row",
            f"{given} for board {board}, and this match has {boards} boards. "
            "Put / between the boards, with nothing for one that is solved.",
            board=board,
        )
    patterns = []
    for board, text in enumerate(written, 1):
        with naming_board(board):
            text = (text or "").strip()
            patterns.append(text if text in ("", HIDDEN) else parse_row((word, text), language)[1])
    return MatchRow(guess, tuple(pattern or None for pattern in patterns))


@contextmanager
def naming_board(board: int) -> Iterator[None]:
    """Make an error say which board it is about, counted from 1."""
    try:
        yield
    except HintsmithError as error:
        details = error.details | {"board": board}
        raise type(error)(error.code, f"Board {board}: {error}", **details) from None
