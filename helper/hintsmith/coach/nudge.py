"""Nudges: a ladder of pushes, of which only the last names a word that could win.

The sentences avoid five-letter words, as any of those might be the answer.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hintsmith.coach.facts import facts_by_level, forced_places
from hintsmith.coach.focus import focus_of, noun_for
from hintsmith.coach.grades import weigh
from hintsmith.coach.letter_hints import letters_to_test
from hintsmith.coach.riddle import riddle
from hintsmith.coach.word import Meanings
from hintsmith.errors import InputError
from hintsmith.game.match import Match
from hintsmith.game.position import Position
from hintsmith.hints.hint import Remaining, note_on
from hintsmith.rules.wording import listing
from hintsmith.search.choice import best_word

# The levels in the order of climbing. 6 and 7 came later, and programs rely on the numbers 1 to 5.
LADDER = (1, 2, 6, 3, 4, 7, 5)
_GOOD_TEST = 0.15  # the most that a test word may cost against Best
_FEW = 8  # with more words left, the meaning of one is no help


@dataclass(frozen=True)
class Nudge:
    """One rung of the ladder."""

    kind: str
    level: int
    next: int | None  # the next level that says something
    text: str
    word: str | None  # to be typed: the test word, or the last rung's candidate
    spoiler: bool  # the last rung, so ask before showing it
    remaining: Remaining
    past_answers: bool
    note: str | None


class _Rung(NamedTuple):
    text: str
    word: str | None = None


def nudge_at(position: Position, level: int = 1, meanings: Meanings | None = None) -> Nudge:
    """The first rung at or after this level that says something."""
    if level not in LADDER:
        raise InputError("bad_request", f"A nudge's level is 1 to {len(LADDER)}, not {level}.")
    position.require_open()
    ladder = _Ladder(position, meanings)
    # The last rung always speaks, and finding its word takes a search.
    rungs = ((n, said) for n in LADDER[LADDER.index(level) : -1] if (said := ladder.rung(n)))
    level, rung = next(rungs, None) or (LADDER[-1], ladder.candidate())
    last = level == LADDER[-1]
    return Nudge(
        kind="nudge",
        level=level,
        next=None if last else next((n for n, _ in rungs), LADDER[-1]),
        text=rung.text,
        word=rung.word,
        spoiler=last,
        remaining=Remaining.of(position),
        past_answers=position.game.past_answers,
        note=note_on(position),
    )


class _Ladder:
    """The rungs of one board. Those that would say nothing are None."""

    def __init__(self, position: Position, meanings: Meanings | None) -> None:
        self.position, self.focus = position, focus_of(position)
        self.meanings = meanings if position.game.english else None
        self.upper = position.game.language.upper
        self.facts = facts_by_level(position)

    def rung(self, level: int) -> _Rung | None:
        if level in self.facts:
            return _Rung(self.facts[level])
        testing = len(self.focus) > 1 and self.position.board.turns_left > 1
        match level:
            case 1:
                return _Rung(f"Possible answers left: {Remaining.of(self.position)}.")
            case 3 if testing:
                return self._letters()
            case 4 if testing:
                return self._test_word()
            case 7:
                return self._meaning()
        return None

    @cached_property
    def _last_word(self) -> int:
        return best_word(self.position, among=self.focus)

    def candidate(self) -> _Rung:
        word = self.position.lexicon.words[self._last_word]
        only = f"is the only {noun_for(self.position)} that fits"
        return _Rung(
            f"{self.upper(word)} {only if len(self.focus) == 1 else 'fits all the rows'}.", word
        )

    def _letters(self) -> _Rung | None:
        clues, letters = self.position.clues, letters_to_test(self.position, self.focus)
        open_places = clues.length - len(clues.greens) - len(forced_places(clues))
        if not letters or len(letters) == open_places == 1:  # one letter for one place is a word
            return None
        lead = "A good letter" if len(letters) == 1 else "Good letters"
        return _Rung(f"{lead} to test: {listing(map(self.upper, letters))}.")

    def _test_word(self) -> _Rung | None:
        """The best everyday word that cannot win, if it is nearly as good as Best."""
        position = self.position
        spare = position.legal & position.game.everyday
        spare[position.fitting] = False
        if not spare.any():
            return None
        word = best_word(position, among=np.flatnonzero(spare))
        if weigh(Match.of(position), word, glance=True).cost > _GOOD_TEST:
            return None
        text = position.lexicon.words[word]
        tip = "It cannot be the answer, but it narrows the search."
        return _Rung(f"Try {self.upper(text)}. {tip}", text)

    def _meaning(self) -> _Rung | None:
        """The meaning of the word that the last rung will name."""
        position, words = self.position, self.position.lexicon.words
        if self.meanings is None or len(self.focus) > _FEW:
            return None
        word = self._last_word
        meaning, rivals = self.meanings(words[word]), {words[w] for w in position.fitting}
        text = riddle(words[word], meaning, rivals) if meaning else None
        if text is None or position.game.usage.unfit[word]:
            return None
        subject = f"{'The' if len(self.focus) == 1 else 'One'} {noun_for(position)}"
        return _Rung(f"{subject} can mean: {text}.")
