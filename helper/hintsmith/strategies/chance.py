"""The strategy `random`: any word that fits, or that passes some simple filters."""

from functools import lru_cache, partial

import numpy as np

from hintsmith.game.arrays import Codes
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.position import Position
from hintsmith.rules.board import Row
from hintsmith.rules.patterns import GREEN, GREY, YELLOW
from hintsmith.rules.wording import listing
from hintsmith.strategies.strategy import Draw, Rule, Tuning

_MARKS = {"green": GREEN, "yellow": YELLOW, "grey": GREY}


def random(tuning: Tuning) -> Rule:
    return _any_candidate if tuning.filters is None else partial(_any_survivor, tuning.filters)


def _any_candidate(position: Position) -> Draw:
    return Draw(position.candidates, "Drawn at random from the words that fit.")


def _any_survivor(filters: tuple[str, ...], position: Position) -> Draw:
    lexicon, marks = position.lexicon, {_MARKS[name] for name in filters}
    keep = position.legal & (lexicon.full if position.off_list else position.game.weights > 0)
    keep &= ~lexicon.mask(row.guess for row in position.board.rows)
    bits = np.packbits(keep)
    for row in position.board.rows:
        _filter(bits, lexicon, row, marks)
    survivors = np.flatnonzero(np.unpackbits(bits).view(bool))
    passed = f"pass the {listing(filters)} tiles" if filters else "have not been played"
    return Draw(survivors, f"Drawn at random from the words that {passed}.")


def _filter(bits: Codes, lexicon: Lexicon, row: Row, marks: set[str]) -> None:
    """Apply a row's tiles of these colours, without counting copies of a letter."""
    tiles = list(zip(row.tiles, row.pattern, strict=True))
    present = {letter for letter, mark in tiles if mark != GREY}
    for place, (letter, mark) in enumerate(tiles):
        if mark in marks:
            bits &= _passing(lexicon, letter, place, mark, letter in present)


@lru_cache(maxsize=1024)
def _passing(lexicon: Lexicon, letter: str, place: int, mark: str, present: bool) -> Codes:
    """A bit for each word: whether it passes one tile."""
    holds = lexicon.columns == lexicon.letter_codes.get(letter, -1)  # (place, word)
    if mark == GREEN:
        return np.packbits(holds[place])
    if mark == YELLOW:
        return np.packbits(~holds[place] & holds.any(axis=0))
    return np.packbits(~holds[place] if present else ~holds.any(axis=0))
