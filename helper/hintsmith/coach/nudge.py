"""Nudges: a ladder of pushes, of which only the last names a word that could win.

The sentences avoid five-letter words, as any of those might be the answer.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hintsmith.coach.facts import facts_by_level, forced_places
from hintsmith.coach.focus import focus_of, noun_for
from hintsmith.coach.letter_hints import letters_to_test
from hintsmith.coach.riddle import Meaning, riddle
from hintsmith.coach.word import Meanings
from hintsmith.errors import InputError
from hintsmith.game.match import Match
from hintsmith.game.offers import offered
from hintsmith.game.position import Position
from hintsmith.game.spoilers import answer_is_plain
from hintsmith.hints.hint import Remaining, note_on
from hintsmith.hints.judge import screen, weigh
from hintsmith.hints.lacking import lacking_hint, lacking_note
from hintsmith.rules.wording import listing
from hintsmith.search.choice import best_word

# The levels in the order of climbing. 6 to 8 came later, and programs rely on the numbers 1 to 5.
LADDER = (1, 2, 6, 3, 4, 8, 7, 5)
_SPOILERS = (7, 5)
_TEST = 4  # the level that gives a test word
_FEW = 8  # with more words left, the meaning of one is no help


@dataclass(frozen=True)
class Nudge:
    """One rung of the ladder."""

    kind: str
    level: int
    next: int | None  # the next level that says something
    text: str
    word: str | None  # to be typed: the test word, or the last rung's candidate
    spoiler: bool  # the meaning and the last rung give the answer away, so ask before showing them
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
    if position.lacking:
        return _lacking_nudge(position, level)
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
        spoiler=level in _SPOILERS,
        remaining=Remaining.of(position),
        past_answers=position.game.past_answers,
        note=note_on(position),
    )


def _lacking_nudge(position: Position, level: int) -> Nudge:
    """Where our list lacks the answer there are two rungs: what is settled, and a test word."""
    left = Remaining(0, 0)
    if level == LADDER[0]:
        return Nudge("nudge", level, _TEST, lacking_note(position), None, False, left, False, None)
    hint = lacking_hint(position, "nudge")
    text = f"Try {position.game.language.upper(hint.word)}. {hint.reason}"
    return Nudge("nudge", _TEST, None, text, hint.word, hint.spoiler, left, False, hint.note)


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
            case 8 if self._meaning:
                return self._kind(self._meaning)
            case 7 if self._meaning:
                return self._riddle(self._meaning)
        return None

    @cached_property
    def _last_word(self) -> int:
        """The best of the words that could win, and one that people know if there is such."""
        known = self.focus[offered(self.position)[self.focus]]
        return best_word(self.position, among=known if len(known) else self.focus)

    def candidate(self) -> _Rung:
        """A word that could win. Where trying it may lose the game, a safer one is to be typed."""
        position, words = self.position, self.position.lexicon.words
        word = words[self._last_word]
        move = screen(Match.of(position), self._last_word)
        if move.risks_the_win and not answer_is_plain(position):
            safer = words[move.best_word]
            warning = f"but it may lose the game. {self.upper(safer)} is the safer guess"
            return _Rung(f"{self.upper(word)} fits all the rows, {warning}.", safer)
        only = f"is the only {noun_for(position)} that fits"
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
        if not weigh(Match.of(position), word).sound:
            return None
        text = position.lexicon.words[word]
        tip = "It cannot be the answer, but it narrows the search."
        return _Rung(f"Try {self.upper(text)}. {tip}", text)

    @cached_property
    def _meaning(self) -> Meaning | None:
        """The meaning of the word that the last rung will name, where few words are left."""
        if self.meanings is None or len(self.focus) > _FEW:
            return None
        game, word = self.position.game, self._last_word
        return None if game.usage.unfit[word] else self.meanings(game.lexicon.words[word])

    def _of_the_word(self, text: str) -> _Rung:
        noun = noun_for(self.position)
        subject = f"The {noun}" if len(self.focus) == 1 else f"One of the {noun}s"
        return _Rung(f"{subject} {text}.")

    def _kind(self, meaning: Meaning) -> _Rung | None:
        """What sort of word it is, unless saying so would name one that fits, such as PLANT."""
        named = self._rivals.intersection(re.findall(r"\w+", meaning.kind))
        return None if named else self._of_the_word(f"can be {meaning.kind}")

    def _riddle(self, meaning: Meaning) -> _Rung | None:
        text = riddle(self.position.lexicon.words[self._last_word], meaning, self._rivals)
        return self._of_the_word(f"can mean: {text}") if text else None

    @property
    def _rivals(self) -> set[str]:
        return {self.position.lexicon.words[word] for word in self.position.fitting}
