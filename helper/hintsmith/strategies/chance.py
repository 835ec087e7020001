"""The strategy `random`: any word that fits, or that passes some simple filters."""

from functools import partial

import numpy as np

from hintsmith.game.arrays import Mask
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
    for row in position.board.rows:
        _filter(keep, position, row, marks)
    passed = f"pass the {listing(filters)} tiles" if filters else "have not been played"
    return Draw(np.flatnonzero(keep), f"Drawn at random from the words that {passed}.")


def _filter(keep: Mask, position: Position, row: Row, marks: set[str]) -> None:
    """Apply a row's tiles of these colours, without counting copies of a letter."""
    lexicon, tiles = position.lexicon, list(zip(row.tiles, row.pattern, strict=True))
    present = {letter for letter, mark in tiles if mark != GREY}
    for place, (letter, mark) in enumerate(tiles):
        if mark not in marks or letter not in lexicon.letter_codes:
            continue
        holds = lexicon.columns == lexicon.letter_codes[letter]  # (place, word)
        keep &= holds[place] if mark == GREEN else ~holds[place]
        if mark == YELLOW:
            keep &= holds.any(axis=0)
        elif letter not in present:
            keep &= ~holds.any(axis=0)
