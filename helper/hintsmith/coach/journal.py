"""A player's finished games, each with its review's figures. docs/journal.md has the fields."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from hintsmith.limits import MAX_TURNS
from hintsmith.rules.patterns import GREEN
from hintsmith.rules.tiles import is_letters

if TYPE_CHECKING:
    from hintsmith.coach.review import Review

_Text = Annotated[str, Meta(max_length=100)]
_Turn = Annotated[int, Meta(ge=1, le=MAX_TURNS + 1)]
_Percent = Annotated[float, Meta(ge=0, le=100)]
_Guesses = Annotated[float, Meta(ge=-1000, le=1000)]
FIGURES = 2  # the version of a review's figures. A game with older ones is reviewed again.
_PATTERN = re.compile("[GYB]+")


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
    rows: Annotated[tuple[tuple[_Text, _Text], ...], Meta(min_length=1, max_length=MAX_TURNS)]
    id: str = ""
    won: bool = False
    answer: _Text | None = None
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

    def __post_init__(self) -> None:
        guesses, patterns = zip(*self.rows, strict=True)
        words = [*guesses, *(fault.best for fault in self.faults), self.answer or guesses[0]]
        if not all(map(is_letters, words)) or not all(map(_PATTERN.fullmatch, patterns)):
            raise ValueError("a word or its colours cannot be read")
        if len(guesses) > self.turns or any(fault.row > len(guesses) for fault in self.faults):
            raise ValueError("there is no such row")
        if self.date is not None:
            self.date = datetime.date.fromisoformat(self.date).isoformat()
        self.id = f"{self.date or 'undated'}:{'-'.join(guesses)}"
        self.won = set(patterns[-1]) == {GREEN}
        self.answer = guesses[-1] if self.won else self.answer

    @property
    def pending(self) -> bool:
        """Whether it waits for its review, or for a new one."""
        return not self.reviewed or self.figures < FIGURES

    @property
    def guesses(self) -> int:
        """How many it took. A lost game counts as one more than its turns."""
        return len(self.rows) if self.won else self.turns + 1


@dataclass(frozen=True)
class Added:
    """What some games bring to a journal."""

    added: int
    known: int
    games: tuple[Entry, ...]  # to be stored, each in place of any with its id
    notes: tuple[str, ...] = ()


def additions(
    journal: Iterable[Entry], games: Iterable[Entry], notes: tuple[str, ...] = ()
) -> Added:
    """What the games bring. A known one keeps its figures, and gains only what it lacked."""
    kept = {entry.id: entry for entry in journal}
    before, offered, changed = len(kept), 0, {}
    for game in games:
        offered += 1
        old = kept.get(game.id)
        if (new := _combined(old, game) if old else game) != old:
            kept[game.id] = changed[game.id] = new
    added = len(kept) - before
    return Added(added, offered - added, tuple(changed.values()), notes)


def _combined(old: Entry, new: Entry) -> Entry:
    """The fuller of two entries for one game, with the hints of both."""
    known = old.hints is not None or new.hints is not None
    hints = tuple(sorted({*(old.hints or ()), *(new.hints or ())})) if known else None
    fuller = max(old, new, key=lambda game: (game.reviewed, game.figures, bool(game.answer)))
    return replace(fuller, hints=hints, drills=_furthest((*old.drills, *new.drills)))


def _furthest(drills: Iterable[Drilled]) -> tuple[Drilled, ...]:
    """For each row, the record that has come furthest."""
    in_order = sorted(
        drills, key=lambda d: (d.row, d.state == "learnt", d.date, d.state != "missed")
    )
    return tuple({each.row: each for each in in_order}.values())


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
    """The games, oldest first. Undated ones lead, and a day's games stay in their order."""
    return sorted(games, key=lambda entry: entry.date or "")
