"""What a nudge may state about the answer: never what is known, and never enough to spell it out.

Both rules are kept with the word's rivals: the strings, words or not, that fit the board and differ
from it by one letter or one swap. A fact is news if it rules out a rival, and it is safe to tell
as long as a rival outlasts it.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from hintsmith.coach.focus import focus_of, noun_for
from hintsmith.coach.letter_hints import shape
from hintsmith.game.arrays import Words
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.limits import MAX_TURNS
from hintsmith.rules.board import Board
from hintsmith.rules.clues import Clues
from hintsmith.rules.patterns import colour
from hintsmith.rules.tiles import split_tiles

Tiles = tuple[str, ...]
_LETTERS_TRIED = 100  # an alphabet may have thousands


class Fact(NamedTuple):
    text: str
    holds: Callable[[Tiles], bool]
    by_logic: bool = False  # the board proves it without showing it, so it rules out nothing


def facts_by_level(position: Position) -> dict[int, str]:
    """The facts of this board's ladder."""
    return {level: fact.text for level, fact in _facts(position.game, position.board).items()}


@lru_cache(maxsize=2 * MAX_TURNS)
def _facts(game: Game, board: Board) -> dict[int, Fact]:
    position = Position(game, board)
    focus = focus_of(position)
    word = split_tiles(game.lexicon.words[focus[0]])
    rivals = unrefuted = _rivals(position, word)
    for played in range(len(board.rows)):  # the player may remember the earlier rows' nudges
        for fact in _facts(game, replace(board, rows=board.rows[:played])).values():
            unrefuted = [*filter(fact.holds, unrefuted)] if fact.holds(word) else unrefuted
    facts = {}
    for level, offer in (_FOR_ONE if len(focus) == 1 else _FOR_MANY).items():
        for fact in offer(position, focus, word):
            news = fact.by_logic or not all(map(fact.holds, rivals))
            if news and (len(focus) > 1 or any(map(fact.holds, unrefuted))):
                facts[level] = fact
                rivals, unrefuted = [*filter(fact.holds, rivals)], [*filter(fact.holds, unrefuted)]
                break
    return facts


def _rivals(position: Position, word: Tiles) -> list[Tiles]:
    letters = {*position.lexicon.alphabet[1:_LETTERS_TRIED], *word}
    near = {(*word[:at], letter, *word[at + 1 :]) for at in range(len(word)) for letter in letters}
    for one, other in combinations(range(len(word)), 2):
        swapped = list(word)
        swapped[one], swapped[other] = word[other], word[one]
        near.add(tuple(swapped))
    for row in reversed(position.board.rows):
        tiles, rule = row.tiles, position.game.repeats
        near = {each for each in near if colour(tiles, each, rule) == row.pattern}
    return list(near - {word})


def forced_places(clues: Clues) -> dict[int, str]:
    """Yellow letters that have one place left. This needs no word list."""
    taken = {place: letter for letter, place in clues.greens}
    forced: dict[int, str] = {}
    for _ in range(clues.length):  # each one found can force another
        for letter, (copies, _row) in clues.at_least.items():
            places = (p for p in range(clues.length) if (letter, p) not in clues.banned)
            free = [place for place in places if taken.get(place, letter) == letter]
            if len(free) == copies:
                found = dict.fromkeys((place for place in free if place not in taken), letter)
                forced |= found
                taken |= found
    return forced


def _by_logic(position: Position, focus: Words, word: Tiles) -> Iterator[Fact]:
    """What follows from the colours alone."""
    clues = position.clues
    for place, letter in forced_places(clues).items():
        single = clues.at_least[letter][0] == 1
        text = "The {} can only be {}." if single else "One {} has to be {}."
        yield _placed(position, text, letter, place)._replace(by_logic=True)


def _deductions(position: Position, focus: Words, word: Tiles) -> Iterator[Fact]:
    yield from _by_logic(position, focus, word)
    yield from _shared_by(position, position.candidates, word, "each word that fits")
    yield from _shared_by(position, focus, word, "each likely word")


def _shared_by(position: Position, words: Words, word: Tiles, subject: str) -> Iterator[Fact]:
    """The places of known letters, then the letters, that these words all share."""
    lexicon, clues = position.lexicon, position.clues
    columns = lexicon.columns[:, words]  # (place, word)
    for place in np.flatnonzero((columns == columns[:, :1]).all(axis=1)).tolist():
        if word[place] in clues.at_least:
            yield _placed(position, f"In {subject}, {{}} is {{}}.", word[place], place)
    for letter in dict.fromkeys(word):
        known = clues.at_least.get(letter, (0, 0))[0]
        if lexicon.copies(letter)[words].min() > known:
            name = f"{'Another' if known else 'The letter'} {position.game.language.upper(letter)}"
            yield Fact(f"{name} is in {subject}.", _more_than(known, letter))


def _repeats(position: Position, focus: Words, word: Tiles) -> Iterator[Fact]:
    lexicon = position.lexicon
    repeats = (lexicon.distinct[:, focus] != lexicon.columns[:, focus]).any(axis=0)
    # With one letter left to find, a player takes it for granted that it is a new one.
    unknown = len(word) - sum(copies for copies, _ in position.clues.at_least.values())
    if repeats.all() or (unknown > 1 and not repeats.any()):
        text = (
            f"In {_subject(position)}, {'a' if repeats[0] else 'no'} letter is used more than once."
        )
        yield Fact(text, lambda tiles: (len(set(tiles)) < len(tiles)) == bool(repeats[0]))


def _shape(position: Position, focus: Words, word: Tiles) -> Iterator[Fact]:
    aside = " (Y counts as a consonant)" if "y" in position.lexicon.letter_codes else ""
    placed = {place for _, place in position.clues.greens} | forced_places(position.clues).keys()
    marks = shape(word)
    unplaced = [mark for place, mark in enumerate((marks or "").split()) if place not in placed]
    # It tells nothing where one place is open, or where the vowels all stand in theirs.
    if len(unplaced) > 1 and "V" in unplaced:
        text = f"Vowels and consonants in {_subject(position)}: {marks}{aside}."
        yield Fact(text, lambda tiles: shape(tiles) == marks)


def _one_letter(position: Position, focus: Words, word: Tiles) -> Iterator[Fact]:
    """Each letter with its place, those that no row has shown first."""
    for place in sorted(range(len(word)), key=lambda at: word[at] in position.clues.at_least):
        yield _placed(position, f"In {_subject(position)}, {{}} is {{}}.", word[place], place)


def _placed(position: Position, text: str, letter: str, place: int) -> Fact:
    """A letter's place as a fact. The text's gaps take the letter, and '1st' to 'last'."""
    ordinal = {0: "1st", 1: "2nd", 2: "3rd"}.get(place, f"{place + 1}th")
    name = "last" if place == position.board.length - 1 else ordinal
    shown = text.format(position.game.language.upper(letter), name)
    return Fact(shown, lambda tiles: tiles[place] == letter)


def _more_than(copies: int, letter: str) -> Callable[[Tiles], bool]:
    return lambda tiles: tiles.count(letter) > copies


def _subject(position: Position) -> str:
    if len(focus_of(position)) == 1:
        return f"the {noun_for(position)}"
    return "each word that fits" if noun_for(position) == "word" else "each likely word"


# What each level can offer, in the order of the ladder.
_Offers = dict[int, Callable[[Position, Words, Tiles], Iterator[Fact]]]
_FOR_MANY: _Offers = {2: _deductions, 6: _repeats}
_FOR_ONE: _Offers = {2: _by_logic, 6: _repeats, 3: _shape, 4: _one_letter}
