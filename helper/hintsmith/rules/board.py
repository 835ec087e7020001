"""Rows and boards."""

from dataclasses import dataclass
from typing import NamedTuple

from hintsmith.rules.patterns import GREEN, colour
from hintsmith.rules.repeats import USUAL, Repeats
from hintsmith.rules.tiles import split_tiles


class Row(NamedTuple):
    """A normalised guess with its pattern."""

    guess: str
    pattern: str

    @classmethod
    def played(cls, guess: str, answer: str, repeats: Repeats = USUAL) -> "Row":
        return cls(guess, colour(split_tiles(guess), split_tiles(answer), repeats))

    @property
    def tiles(self) -> tuple[str, ...]:
        return split_tiles(self.guess)


@dataclass(frozen=True)
class Board:
    """The rows so far, with the mode and the number of turns."""

    rows: tuple[Row, ...] = ()
    length: int = 5  # tiles in the answer
    turns: int = 6
    hard: bool = False
    rejected: frozenset[str] = frozenset()  # words that the game refused
    everyday: bool = False  # whether the player wants to be offered only words that people know

    @property
    def turns_left(self) -> int:
        return self.turns - len(self.rows)

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].pattern == GREEN * self.length

    @property
    def over(self) -> bool:
        return self.won or self.turns_left <= 0

    @property
    def tried(self) -> frozenset[str]:
        """The letters played so far."""
        return frozenset(tile for row in self.rows for tile in row.tiles)
