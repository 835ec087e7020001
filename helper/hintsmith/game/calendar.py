"""The days on which a game can have been played, and what their answers are known to be."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from hintsmith.errors import InputError
from hintsmith.game.archive import TWO_ANSWERS, History
from hintsmith.game.used import FIRST_PUZZLE


class Calendar(NamedTuple):
    today: date
    history: Callable[[], History]  # called only for a day of the daily game

    def require_played(self, day: date, daily: bool) -> None:
        """Raise unless a game can have been played on this day."""
        if day > self.today:
            raise InputError("bad_date", f"{day} is in the future: today is {self.today}.")
        if daily and day < FIRST_PUZZLE:
            why = f"There is no puzzle of {day}. The first was on {FIRST_PUZZLE}."
            raise InputError("bad_date", why)

    def answers_on(self, day: date) -> tuple[str, ...]:
        """The day's answer if it is on file, and then any other that some players got."""
        answer = self.history().answers.get(day)
        return tuple(dict.fromkeys([answer, *TWO_ANSWERS.get(day, ())])) if answer else ()

    def last_day_of(self, answer: str) -> date | None:
        """The latest day before today that had this answer."""
        days = (day for day, word in self.history().answers.items() if word == answer)
        return max((day for day in days if day < self.today), default=None)


def puzzle_date(day: date | None, number: int | None) -> date | None:
    """The date that a puzzle's date or its number gives. Where there are both, they must agree."""
    if number is None:
        return day
    if not 0 <= number <= (date.max - FIRST_PUZZLE).days:
        raise InputError("bad_date", f"There is no puzzle number {number:,}.")
    numbered = FIRST_PUZZLE + timedelta(number)
    if day not in (None, numbered):
        raise InputError("bad_date", f"Puzzle {number} is that of {numbered}, not of {day}.")
    return numbered
