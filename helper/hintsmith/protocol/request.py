"""What can be asked, and what an answer may draw on beside the question."""

import datetime
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from hintsmith.game.archive import NO_HISTORY, History
from hintsmith.game.wordlist import WordList
from hintsmith.limits import Stop, never
from hintsmith.strategies.strategy import Items, Plugin

if TYPE_CHECKING:
    from hintsmith.search.ranking import Prove

TODAY = "today"


class Request(NamedTuple):
    """One question, from any door. docs/protocol.md says what each field means."""

    type: str = "hint"
    # The board.
    rows: Sequence[Any] = ()  # each a RowLike, or a MatchRowLike
    game: str | None = None
    words: WordList | None = None
    lang: str | None = None
    length: int | None = None
    hard: bool | None = None  # None is no, but does not correct a kept game
    turns: int | None = None
    date: str | None = TODAY  # None for a puzzle of unknown date
    past_answers: bool | None = None
    history: Mapping[str, str] | None = None  # the asker's own past answers, by date
    rejected: Items = ()
    accepted: Items = ()  # words that the game took, though our list may lack them
    listed_only: bool = False
    everyday: bool = False
    repeats: Items = ()
    boards: int | None = None
    board: int | None = None  # the one of a match to be told about
    # In place of rows: a picture's file, or its width, its height and its packed pixels.
    screenshot: bytes | tuple[int, int, bytes] | None = None
    # Which hint.
    kind: str | None = None
    level: int | None = None
    timeout: float | None = None
    strategy: str | None = None  # a name, never a module or a file
    # How it is tuned.
    opening: Items = ()
    effort: str | None = None
    seed: int | str | None = None
    filters: Items | None = None
    pool: str | None = None
    ties: str | None = None
    sequence: Items | None = None
    # The other types' own.
    limit: int | None = None
    word: str | None = None
    hints: Sequence[int] | None = None
    share: str | None = None
    answer: str | None = None
    brief: bool = False
    guesses: Sequence[str] = ()
    lists: bool = False
    base64: bytes | None = None
    name: str = "The file"  # what messages call it
    openers: Items = ()
    top: int | None = None
    sheet: bool = False
    dates: Literal["dmy", "mdy", "ymd"] | None = None
    format: Literal["json", "csv"] = "json"
    journal: Any = None  # the asker's games: a list, or a whole file's object
    practice: bool | None = None
    entry: Any = None  # a game of the journal, to be reviewed
    drill: str | None = None
    skip: Sequence[str] = ()  # drills


BOARD = (
    *("rows", "game", "words", "lang", "length", "hard", "turns", "date"),
    *("past_answers", "history", "rejected", "accepted", "listed_only", "everyday", "repeats"),
)
MATCH = ("boards", "board")
TUNING = ("opening", "effort", "seed", "filters", "pool", "ties", "sequence")

# The fields that each type of request takes.
TYPES = {
    "hello": (),
    "hint": (*BOARD, *MATCH, *TUNING, "kind", "level", "timeout", "strategy", "screenshot"),
    "candidates": (*BOARD, *MATCH, "limit", "screenshot"),
    "check": (*BOARD, *MATCH, "word", "screenshot"),
    "read": ("screenshot", "game", "words", "lang", "history"),
    "rank": (*BOARD[1:], "word", "openers", "top", "effort", "sheet"),  # it has no rows
    "practice": (*BOARD, "boards", "seed", "answer", "guesses", "lists"),
    "colours": BOARD,
    "days": ("date", "history"),
    "review": (*BOARD, *MATCH, "hints", "share", "answer", "entry", "screenshot"),
    "word": (*BOARD, "word", "brief"),
    "wordfile": ("base64", "lang", "length"),
    "historyfile": ("base64", "name", "dates"),
    "journal_add": (
        *BOARD,
        *("boards", "hints", "share", "answer", "practice", "journal", "screenshot"),
    ),
    "journal_import": (
        *("base64", "name", "dates", "screenshot"),
        *("journal", "game", "history", "accepted"),
    ),
    "journal_export": ("format", "journal"),
    "journal_review": ("limit", "everyday", "journal", "history"),
    "stats": ("date", "history", "journal"),
    "drill": ("date", "history", "journal", "everyday", "drill", "skip", "word"),
}
ALIASES = {"opener": "opening"}  # the doors take either name, and only the second is used inside
LOOKING_BACK = ("review", "journal_add")  # the types that take a played game


@dataclass(frozen=True)
class Environment:
    """All that is not in the request. Each function is called only when an answer needs it."""

    today: Callable[[], datetime.date]
    clock: Callable[[], float]  # in seconds, for a timeout
    past_answers: Callable[[], bool] = lambda: True  # the setting, where a request does not say
    history: Callable[[], History] = lambda: NO_HISTORY
    plugins: Mapping[str, Plugin] = field(default_factory=dict)  # the user's strategies, by name
    word_lists: OrderedDict[str, WordList] = field(default_factory=OrderedDict)  # sent, by digest
    stop: Stop = never  # whether the asker has left
    max_work: int | None = None  # a cap on each search, for a helper that serves strangers
    prove: "Prove | None" = None  # shares a proof of many openers among processes
