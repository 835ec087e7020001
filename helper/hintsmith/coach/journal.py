"""A player's finished games, each with its review's figures. docs/journal.md has the fields."""

import datetime
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from hintsmith.game.proposal import Proposal
from hintsmith.limits import MAX_BOARDS, MAX_TURNS
from hintsmith.rules.patterns import GREEN
from hintsmith.rules.tiles import is_letters

if TYPE_CHECKING:
    from hintsmith.coach.review import Review

_MOST_ROWS = MAX_TURNS + MAX_BOARDS
_Text = Annotated[str, Meta(max_length=100)]
_Joined = Annotated[str, Meta(max_length=100 * MAX_BOARDS)]  # each board's, with / between them
_Turn = Annotated[int, Meta(ge=1, le=_MOST_ROWS)]
_Count = Annotated[int, Meta(ge=0, le=10**9)]
_Percent = Annotated[float, Meta(ge=0, le=100)]
_Guesses = Annotated[float, Meta(ge=-1000, le=1000)]
FIGURES = 2  # the version of a review's figures. A game with older ones is reviewed again.
_PATTERN = re.compile("[GYB/?]+")  # ? is a board that was not shown yet


@dataclass(frozen=True)
class CostlyRow:
    code: _Text  # a lesson's
    row: _Turn
    cost: _Percent  # in guesses
    best: _Text


@dataclass(frozen=True)
class Drilled:
    """How a costly row has gone as a drill."""

    row: _Turn
    date: _Text  # of the latest try that counted
    misses: Annotated[int, Meta(ge=0)]  # the days on which the first try was a miss
    state: Literal["missed", "mended", "learnt"]  # `mended` is by a later try on that day

    def __post_init__(self) -> None:
        if datetime.date.fromisoformat(self.date).isoformat() != self.date:
            raise ValueError("a drill's date cannot be read")


@dataclass
class Entry:
    """One game. Its date and guesses are its identity, so however it arrives it is kept once."""

    date: _Text | None
    rows: Annotated[tuple[tuple[_Text, _Joined], ...], Meta(min_length=1, max_length=_MOST_ROWS)]
    id: str = ""
    won: bool = False
    answer: _Joined | None = None
    game: _Text = "nyt"
    practice: bool = False
    hard: bool = False
    turns: _Turn = 6
    hints: tuple[_Turn, ...] | None = None  # the rows that had one; None if that is not known
    reviewed: bool = False
    score: _Percent | None = None
    luck: _Percent | None = None
    best_guesses: _Turn | None = None
    faults: tuple[CostlyRow, ...] = ()
    figures: int = 1
    par: _Guesses | None = None
    guesses_lost: _Guesses | None = None
    luck_guesses: _Guesses | None = None
    drills: Annotated[tuple[Drilled, ...], Meta(max_length=MAX_TURNS)] = ()
    boards: int = 1
    order: _Count = 0  # among the games of its date, as they were played
    revision: _Count = 0  # how often it was corrected

    def __post_init__(self) -> None:
        guesses, patterns = zip(*self.rows, strict=True)
        answers = self.answer.split("/") if self.answer else []
        words = [*guesses, *(fault.best for fault in self.faults), *answers]
        if not all(map(is_letters, words)) or not all(map(_PATTERN.fullmatch, patterns)):
            raise ValueError("a word or its colours cannot be read")
        if len(guesses) > self.turns or any(fault.row > len(guesses) for fault in self.faults):
            raise ValueError("there is no such row")
        if self.date is not None:
            self.date = datetime.date.fromisoformat(self.date).isoformat()
        self.id = f"{self.date or 'undated'}:{'-'.join(guesses)}"
        by_board = list(zip(*(pattern.split("/") for pattern in patterns), strict=True))
        winners = [_winner(guesses, colours) for colours in by_board]
        self.boards, self.won = len(by_board), all(winners)
        self.answer = "/".join(winners) if self.won else self.answer

    @property
    def words(self) -> tuple[str, ...]:
        """Its guesses."""
        return tuple(guess for guess, _ in self.rows)

    @property
    def proposal(self) -> Proposal:
        """The game as it would be told again. All its words are ones that its game took."""
        return Proposal(
            self.rows,
            self.answer,
            date=datetime.date.fromisoformat(self.date) if self.date else None,
            hard=self.hard,
            turns=self.turns,
            hints=None if self.hints is None else [n for n in self.hints if n <= len(self.rows)],
            game=self.game,
            practice=self.practice,
            accepted=(*self.words, *(self.answer or "").split("/")),
        )

    @property
    def pending(self) -> bool:
        """Whether it waits for its review, or for a new one."""
        return not self.reviewed or self.figures < FIGURES

    @property
    def guesses(self) -> int:
        """How many it took. A lost game counts as one more than its turns."""
        return len(self.rows) if self.won else self.turns + 1


def _winner(guesses: Sequence[str], colours: Sequence[str]) -> str:
    """The guess that solved a board, which is the last that has colours there; or else nothing."""
    shown = [(guess, marks) for guess, marks in zip(guesses, colours, strict=True) if marks]
    return shown[-1][0] if shown and set(shown[-1][1]) == {GREEN} else ""


def with_figures(entry: Entry, review: "Review") -> Entry:
    """The entry with all that statistics need of its review."""
    faults = tuple(
        CostlyRow(row.lesson_code, at, round(min(row.skill, 1), 3), row.best)
        for at, row in enumerate(review.rows, 1)
        if row.lesson_code and row.skill is not None and row.best
    )
    best = review.best_game
    best_won = bool(best) and set(best[-1].pattern) == {GREEN} and len(best) <= entry.turns
    return replace(
        entry,
        reviewed=True,
        answer=entry.answer or review.answer,
        score=review.score,
        luck=review.luck,
        best_guesses=len(best) if best_won else entry.turns + 1 if best else None,
        faults=faults,
        figures=FIGURES,
        par=review.par,
        guesses_lost=review.guesses_lost,
        luck_guesses=review.luck_guesses,
    )


def by_date(games: Iterable[Entry]) -> list[Entry]:
    """The games, oldest first. Undated ones lead, and a day's games come as they were played."""
    return sorted(games, key=lambda entry: (entry.date or "", entry.order))
