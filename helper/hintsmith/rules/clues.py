"""What the rows say about the answer.

Under the usual rule for repeats, a word fits the rows exactly when it keeps these clues. Under the
others they are true, but not all that the rows say.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from hintsmith.rules.board import Row
from hintsmith.rules.patterns import GREEN, GREY
from hintsmith.rules.repeats import USUAL, Repeats


class Demand(NamedTuple):
    """A letter that a guess must hold: in a place, or else so many times."""

    letter: str
    place: int | None = None
    copies: int = 1


@dataclass
class Clues:
    """Each clue with the first row that gave it. Rows count from 1 and places from 0."""

    length: int
    repeats: Repeats = USUAL
    greens: dict[tuple[str, int], int] = field(default_factory=dict)  # (letter, place): row
    banned: dict[tuple[str, int], int] = field(default_factory=dict)  # (letter, place): row
    at_least: dict[str, tuple[int, int]] = field(default_factory=dict)  # letter: (copies, row)
    at_most: dict[str, tuple[int, int]] = field(default_factory=dict)  # letter: (copies, row)

    @classmethod
    def of(cls, rows: Iterable[Row], length: int, repeats: Repeats = USUAL) -> "Clues":
        clues = cls(length, repeats)
        for number, row in enumerate(rows, 1):
            clues.add(row, number)
        return clues

    def add(self, row: Row, number: int) -> None:
        """Take in one more row."""
        revealed: dict[str, int] = {}
        greyed = []
        for place, (letter, mark) in enumerate(zip(row.tiles, row.pattern, strict=True)):
            if mark == GREEN:
                self.greens.setdefault((letter, place), number)
            elif mark == GREY or not self.repeats.hides_greens:
                self.banned.setdefault((letter, place), number)
            if mark == GREY:
                greyed.append(letter)
            else:
                revealed[letter] = revealed.get(letter, 0) + 1
        if self.repeats is not USUAL:  # a second yellow does not stand for a second copy
            greens = [
                tile for tile, mark in zip(row.tiles, row.pattern, strict=True) if mark == GREEN
            ]
            revealed = {letter: max(1, greens.count(letter)) for letter in revealed}
        for letter, copies in revealed.items():
            if letter not in self.at_least or copies > self.at_least[letter][0]:
                self.at_least[letter] = (copies, number)
        for letter in greyed:
            copies = revealed.get(letter, 0)
            if letter not in self.at_most or copies < self.at_most[letter][0]:
                self.at_most[letter] = (copies, number)

    def demands(self) -> list[Demand]:
        """The rule of hard mode: greens stay in place, and revealed letters are reused."""
        kept = [Demand(letter, place) for letter, place in self.greens]
        return kept + [Demand(letter, None, n) for letter, (n, _) in self.at_least.items()]
