"""Which of a player's own positions to play again, and when."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from hintsmith.coach.journal import CostlyRow, Drilled, Entry
from hintsmith.game.variants import CUSTOM

_WAITS = (1, 3, 7)  # days until a position comes back, by how often it was missed


class Exercise(NamedTuple):
    """The board before a costly row of a finished game."""

    game: Entry
    fault: CostlyRow

    @property
    def id(self) -> str:
        return f"{self.game.id}#{self.fault.row}"

    @property
    def rows(self) -> tuple[tuple[str, str], ...]:
        return self.game.rows[: self.fault.row - 1]

    @property
    def progress(self) -> Drilled | None:
        return next((each for each in self.game.drills if each.row == self.fault.row), None)

    @property
    def due_on(self) -> datetime.date | None:
        """The day from which it is offered; None once it has been played well."""
        if (progress := self.progress) is None:
            return datetime.date.min
        if progress.state == "learnt":
            return None
        wait = datetime.timedelta(_WAITS[min(progress.misses, len(_WAITS)) - 1])
        return min(datetime.date.fromisoformat(progress.date), datetime.date.max - wait) + wait

    def is_due(self, today: datetime.date) -> bool:
        return self.due_on is not None and self.due_on <= today

    def is_under_way(self, today: datetime.date) -> bool:
        """Whether it was missed today, and may still be put right."""
        progress = self.progress
        return progress is not None and (progress.state, progress.date) == ("missed", str(today))


def exercises(journal: Iterable[Entry]) -> list[Exercise]:
    """The player's own costly rows, in games that we can set up again. A position comes once."""
    found = [
        Exercise(game, fault)
        for game in journal
        if game.boards == 1 and game.game != CUSTOM.name
        if game.won or len(game.rows) == game.turns
        for fault in game.faults
        if fault.row not in (game.hints or ())
    ]
    # Of those with the same board, the last stays: the one that was begun, or else the costliest.
    found.sort(key=lambda each: (each.progress is not None, each.fault.cost))
    return list({(each.game.game, each.game.hard, each.rows): each for each in found}.values())


def due_today(
    found: Iterable[Exercise], habits: Sequence[str], today: datetime.date
) -> list[Exercise]:
    """Those to play, in order: any under way, any that come back, then by habit and by cost."""

    def place(each: Exercise) -> tuple[bool, bool, int, float, str]:
        code = each.fault.code
        habit = habits.index(code) if code in habits else len(habits)
        return not each.is_under_way(today), not each.progress, habit, -each.fault.cost, each.id

    return sorted((e for e in found if e.is_due(today) or e.is_under_way(today)), key=place)


def after_try(exercise: Exercise, passed: bool, today: datetime.date) -> Exercise:
    """The exercise with a try noted in its game. Only the first try of a due day can end it."""
    old, row = exercise.progress, exercise.fault.row
    misses = old.misses if old else 0
    if exercise.is_due(today):
        new = Drilled(row, str(today), misses, "learnt")
        if not passed:
            new = Drilled(row, str(today), misses + 1, "missed")
    elif old and passed and exercise.is_under_way(today):
        new = replace(old, state="mended")
    else:
        return exercise
    others = (each for each in exercise.game.drills if each.row != row)
    drills = tuple(sorted((*others, new), key=lambda each: each.row))
    return Exercise(replace(exercise.game, drills=drills), exercise.fault)
