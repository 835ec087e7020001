"""Colours that no string of letters could have, named by row and letter."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from hintsmith.errors import NoFitError
from hintsmith.rules.board import Row
from hintsmith.rules.clues import Clues
from hintsmith.rules.language import Language
from hintsmith.rules.patterns import GREY, YELLOW
from hintsmith.rules.wording import listing, times

_Upper = Callable[[str], str]


class _Conflict(NamedTuple):
    rows: set[int]
    letter: str
    why: str


def check_rows(rows: Sequence[Row], length: int, language: Language) -> None:
    """Raise NoFitError for the first row that is impossible, alone or after those above it."""
    clues = Clues(length)
    for number, row in enumerate(rows, 1):
        clues.add(row, number)
        conflicts = (find(clues, language.upper) for find in (_of_counts, _of_places, _of_room))
        for conflict in chain(_yellow_after_grey(row, number, language.upper), *conflicts):
            raise _error(conflict)


def has_yellow_after_grey(row: Row) -> bool:
    """Whether a letter is yellow after its grey copy. Filtering alone misses this one slip."""
    repeats_a_letter = len(set(row.guess)) < len(row.guess)
    return repeats_a_letter and any(_yellow_after_grey(row, 0, str.upper))


def _error(conflict: _Conflict) -> NoFitError:
    rows = sorted(conflict.rows)
    if len(rows) == 1:
        code, message = "impossible_pattern", f"Row {rows[0]} cannot have these colours"
    else:
        code, message = "contradiction", f"Rows {listing(rows)} contradict each other"
    return NoFitError(code, f"{message}: {conflict.why}.", rows=rows, letter=conflict.letter)


def _yellow_after_grey(row: Row, number: int, upper: _Upper) -> Iterator[_Conflict]:
    greyed = set()
    for letter, mark in zip(row.tiles, row.pattern, strict=True):
        if mark == GREY:
            greyed.add(letter)
        elif mark == YELLOW and letter in greyed:
            why = f"a grey {upper(letter)} comes before a yellow one"
            yield _Conflict({number}, letter, why)


def _of_counts(clues: Clues, upper: _Upper) -> Iterator[_Conflict]:
    for letter, (least, shown) in clues.at_least.items():
        if letter not in clues.at_most:
            continue
        most, capped = clues.at_most[letter]
        greens = [row for (other, _), row in clues.greens.items() if other == letter]
        needed, rows = (least, {shown}) if least >= len(greens) else (len(greens), set(greens))
        if needed > most:
            cap = f"has it only {times(most)}" if most else "rules it out"
            count = f" {times(needed)}" if needed > 1 else ""
            why = f"{upper(letter)} is in the word{count}, but row {capped} {cap}"
            yield _Conflict(rows | {capped}, letter, why)


def _of_places(clues: Clues, upper: _Upper) -> Iterator[_Conflict]:
    holder: dict[int, str] = {}
    for (letter, place), row in clues.greens.items():
        if (letter, place) in clues.banned:
            why = f"{upper(letter)} is green in place {place + 1} in only one of them"
            yield _Conflict({row, clues.banned[letter, place]}, letter, why)
        other = holder.setdefault(place, letter)
        if other != letter:
            why = f"place {place + 1} is green for both {upper(other)} and {upper(letter)}"
            yield _Conflict({row, clues.greens[other, place]}, letter, why)


def _of_room(clues: Clues, upper: _Upper) -> Iterator[_Conflict]:
    """The conflicts where known copies cannot each have a place, found by augmenting paths."""
    green_letters = [letter for letter, _ in clues.greens]
    green_places = {place for _, place in clues.greens}
    seated: dict[int, str] = {}

    def seat(letter: str, visited: set[int]) -> bool:
        for place in range(clues.length):
            if place in green_places or place in visited or (letter, place) in clues.banned:
                continue
            visited.add(place)
            if place not in seated or seat(seated[place], visited):
                seated[place] = letter
                return True
        return False

    for letter, (copies, _) in clues.at_least.items():
        for _ in range(copies - green_letters.count(letter)):
            contested: set[int] = set()
            if not seat(letter, contested):
                rivals = {letter, *(seated[place] for place in contested)}
                rows = {clues.at_least[rival][1] for rival in rivals} | {*clues.greens.values()}
                rows |= {row for (other, _), row in clues.banned.items() if other in rivals}
                yield _Conflict(rows, letter, f"no place is left for {upper(letter)}")
