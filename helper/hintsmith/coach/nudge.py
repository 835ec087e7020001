"""Nudges: a ladder of pushes, of which only the last names a word that could win.

The sentences avoid five-letter words, as any of those might be the answer.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np

from hintsmith.coach.deductions import by_logic, place_name, shared_by
from hintsmith.coach.letter_hints import letters_to_test, shape
from hintsmith.errors import InputError
from hintsmith.game.arrays import Words
from hintsmith.game.position import Position
from hintsmith.hints.hint import Remaining, note_on
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import listing
from hintsmith.search.choice import best_word

LAST_LEVEL = 5
_EVERYDAY_SIZE = 35  # of SCOWL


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
    text: str  # where there are words, {} stands for the best of them
    words: Words | None = None


def nudge_at(position: Position, level: int = 1) -> Nudge:
    """The first rung at or after this level that says something."""
    if not 1 <= level <= LAST_LEVEL:
        raise InputError("bad_request", f"A nudge's level is 1 to {LAST_LEVEL}, not {level}.")
    position.require_open()
    focus = position.likely if len(position.likely) else position.candidates
    ladder = enumerate(_FOR_ONE if len(focus) == 1 else _FOR_MANY, 1)
    rungs = ((n, rung) for n, make in ladder if n >= level and (rung := make(position, focus)))
    level, (text, words) = next(rungs)
    word = None
    if words is not None:
        word = position.lexicon.words[best_word(position, among=words)]
        text = text.format(position.game.language.upper(word))
    return Nudge(
        kind="nudge",
        level=level,
        next=next((n for n, _ in rungs), None),
        text=text,
        word=word,
        spoiler=level == LAST_LEVEL,
        remaining=Remaining.of(position),
        past_answers=position.game.past_answers,
        note=note_on(position),
    )


def _count(position: Position, focus: Words) -> _Rung:
    return _Rung(f"Possible answers left: {Remaining.of(position)}.")


def _logic(position: Position, focus: Words) -> _Rung | None:
    return next(map(_Rung, by_logic(position)), None)


def _deduction(position: Position, focus: Words) -> _Rung | None:
    facts = chain(
        by_logic(position),
        shared_by(position, position.candidates, "each word that fits"),
        shared_by(position, focus, "each likely word"),
    )
    return next(map(_Rung, facts), None)


def _letters(position: Position, focus: Words) -> _Rung | None:
    letters = letters_to_test(position, focus)
    if not letters or position.board.turns_left == 1:
        return None
    lead = "A good letter" if len(letters) == 1 else "Good letters"
    return _Rung(f"{lead} to test: {listing(map(position.game.language.upper, letters))}.")


def _test_word(position: Position, focus: Words) -> _Rung | None:
    """Of the familiar words that cannot win, those that tell the two likeliest apart."""
    game = position.game
    if position.board.turns_left == 1:
        return None
    spare = position.legal.copy()
    spare[position.fitting] = False
    likeliest = focus[np.argsort(-position.weights_of(focus), kind="stable")[:2]]
    everyday = game.likely & (game.usage.size <= _EVERYDAY_SIZE)
    for familiar in (everyday, game.likely):
        words = np.flatnonzero(spare & familiar)
        patterns = position.lexicon.patterns(words, likeliest)
        if len(words := words[patterns[:, 0] != patterns[:, 1]]):
            return _Rung("Try {}. It cannot be the answer, but it narrows the search.", words)
    return None


def _candidate(position: Position, focus: Words) -> _Rung:
    return _Rung("{} fits all the rows.", focus)


def _subject(position: Position) -> str:
    return "the word" if len(position.candidates) == 1 else "the likely word"


def _shape(position: Position, focus: Words) -> _Rung | None:
    lexicon = position.lexicon
    marks = shape(split_tiles(lexicon.words[focus[0]]))
    aside = " (Y counts as a consonant)" if "y" in lexicon.letter_codes else ""
    text = f"Vowels and consonants in {_subject(position)}: {marks}{aside}."
    return _Rung(text) if marks else None


def _one_letter(position: Position, focus: Words) -> _Rung | None:
    """A letter that no row has shown, if there is one; never the only place still open."""
    clues = position.clues
    tiles = split_tiles(position.lexicon.words[focus[0]])
    places = [place for place, tile in enumerate(tiles) if (tile, place) not in clues.greens]
    unseen = [place for place in places if tiles[place] not in clues.at_least]
    if len(places) < 2:
        return None
    place = (unseen or places)[0]
    letter = position.game.language.upper(tiles[place])
    return _Rung(f"In {_subject(position)}, {letter} is {place_name(place, len(tiles))}.")


def _the_word(position: Position, focus: Words) -> _Rung:
    only = "word" if len(position.candidates) == 1 else "likely word"
    return _Rung(f"{{}} is the only {only} that fits.", focus)


_Ladder = tuple[Callable[[Position, Words], _Rung | None], ...]
_FOR_MANY: _Ladder = (_count, _deduction, _letters, _test_word, _candidate)
_FOR_ONE: _Ladder = (_count, _logic, _shape, _one_letter, _the_word)
