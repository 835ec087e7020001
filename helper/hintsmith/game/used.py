"""What is known of the answers before a puzzle. Every past answer reaches the odds through here."""

from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Mask, Words

FIRST_PUZZLE = date(2021, 6, 19)
UNDATED_UNTIL = date(2025, 9, 29)  # the last day of the embedded answers

Days = NDArray[np.int64]  # dates, as their ordinals


class Past(NamedTuple):
    """The answers from before one day."""

    day: int
    days: Days  # ascending, and all before `day`
    answers: Words  # one for each of `days`
    undated: Mask  # the words known to have been the answer by UNDATED_UNTIL

    @classmethod
    def before(cls, puzzle: date, days: Days, answers: Words, undated: Mask) -> "Past":
        """What a puzzle may know: no word that could be its own day's answer, or a later one."""
        earlier = np.flatnonzero(days < puzzle.toordinal())
        earlier = earlier[np.argsort(days[earlier])]
        undated = undated & (puzzle > UNDATED_UNTIL)
        return cls(puzzle.toordinal(), days[earlier], answers[earlier], undated)

    @classmethod
    def unknown(cls, puzzle: date, words: int) -> "Past":
        """No answers, for a lexicon of so many words."""
        nothing = np.zeros(0, np.int64), np.zeros(0, np.intp), np.zeros(words, bool)
        return cls(puzzle.toordinal(), *nothing)

    @property
    def used(self) -> Mask:
        """The words known to have been an answer."""
        used = self.undated.copy()
        used[self.answers] = True
        return used

    @property
    def repeats(self) -> Mask:
        """For each of `days`, whether its answer had been one before."""
        repeats = np.ones(len(self.days), bool)
        repeats[np.unique(self.answers, return_index=True)[1]] = False
        return repeats | self.undated[self.answers] & (self.days > UNDATED_UNTIL.toordinal())

    @property
    def unseen_days(self) -> int:
        """How many days before this one have an answer that we do not know."""
        start = UNDATED_UNTIL.toordinal() + 1 if self.undated.any() else FIRST_PUZZLE.toordinal()
        return max(0, self.day - start - int((self.days >= start).sum()))
