"""Colours that were copied by hand: when no word fits them, which tile to look at again."""

from dataclasses import dataclass

import numpy as np

from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.rules.board import Row


@dataclass(frozen=True)
class Tile:
    """A place on the board. Both figures count from 1."""

    row: int
    place: int


def tiles_of_letter(rows: list[Row], numbers: list[int], letter: str) -> list[Tile]:
    """The letter's tiles in these rows: where two colours clash, either may be the wrong one."""
    return [
        Tile(number, place)
        for number in numbers
        for place, tile in enumerate(rows[number - 1].tiles, 1)
        if tile == letter
    ]


def likeliest_slip(game: Game, rows: list[Row]) -> Tile:
    """The tile likeliest to be wrong, going by the words that miss by the fewest tiles."""
    start, words = Position(game), np.arange(len(game.lexicon))
    missed = np.zeros((len(words), len(rows), game.length), bool)
    for number, row in enumerate(rows):
        for pattern, group in start.groups(row.guess, words).items():
            differs = [ours != theirs for ours, theirs in zip(pattern, row.pattern, strict=False)]
            missed[group, number, : len(differs)] = differs
    misses = missed.sum(axis=(1, 2))
    nearest = misses == misses.min()
    odds = np.tensordot(game.weights[nearest] + 1.0, missed[nearest], 1)  # (rows, places)
    number, place = divmod(int(odds.argmax()), game.length)
    return Tile(number + 1, place + 1)
