"""What an answer that our list lacks could look like: strings of letters that fit every row."""

from typing import NamedTuple

import numpy as np

from hintsmith.game.arrays import Mask
from hintsmith.game.game import Game
from hintsmith.game.lexicon import BLANK
from hintsmith.game.shares import Floats
from hintsmith.rules.board import Board, Row
from hintsmith.rules.clues import Clues

_KEPT = 500
_SMOOTHING = 5  # so many words' worth of a place's letters, whatever stands before them


class Strings(NamedTuple):
    texts: list[str]  # the most like the language's words first
    chances: Floats
    complete: bool  # whether no other string fits


def fitting_strings(game: Game, board: Board) -> Strings:
    """The likeliest strings that fit, grown a place at a time by how the list's letters follow."""
    lexicon, clues = game.lexicon, Clues.of(board.rows, game.length, game.repeats)
    letters = len(lexicon.alphabet)
    least = np.array([clues.at_least.get(letter, (0,))[0] for letter in lexicon.alphabet])
    most = np.array([clues.at_most.get(letter, (game.length,))[0] for letter in lexicon.alphabet])
    allowed = _allowed(game, clues)
    settled = allowed & (allowed.sum(axis=1, keepdims=True) == 1)
    # One row for each string so far. Its copies include the letters settled further on.
    codes, chances, complete = np.full((1, 1), BLANK), np.ones(1), True
    copies = settled.sum(axis=0, keepdims=True)
    for place in range(game.length):
        string, letter = np.nonzero(np.broadcast_to(allowed[place], (len(codes), letters)))
        chances = chances[string] * _following(game, place)[codes[string, -1], letter]
        codes = np.column_stack([codes[string], letter])
        copies = copies[string] + (letter[:, None] == np.arange(letters)) - settled[place]
        free = np.count_nonzero(~settled[place + 1 :].any(axis=1))
        sound = (copies <= most).all(axis=1) & (np.maximum(least - copies, 0).sum(axis=1) <= free)
        kept = np.flatnonzero(sound)[np.argsort(-chances[sound], kind="stable")]
        complete = complete and len(kept) <= _KEPT
        codes, chances, copies = (each[kept[:_KEPT]] for each in (codes, chances, copies))
    texts = ["".join(lexicon.alphabet[code] for code in string) for string in codes.tolist()]
    fits = [at for at, text in enumerate(texts) if _fits(text, game, board)]
    return Strings([texts[at] for at in fits], chances[fits], complete)


def _allowed(game: Game, clues: Clues) -> Mask:
    """(place, letter): whether the letter can stand there."""
    greens = {place: letter for letter, place in clues.greens}
    absent = {letter for letter, (copies, _) in clues.at_most.items() if not copies}

    def can_stand(letter: str, place: int) -> bool:
        if place in greens:
            return letter == greens[place]
        return bool(letter) and letter not in absent and (letter, place) not in clues.banned

    alphabet = game.lexicon.alphabet
    return np.array([[can_stand(each, place) for each in alphabet] for place in range(game.length)])


def _following(game: Game, place: int) -> Floats:
    """(letter before, letter): the chance of each letter in this place."""
    columns, letters = game.lexicon.columns[:, ~game.usage.unfit], len(game.lexicon.alphabet)
    before = columns[place - 1].astype(np.intp) if place else BLANK
    pairs = np.bincount(before * letters + columns[place], minlength=letters**2)
    pairs = pairs.reshape(letters, letters)
    alone = pairs.sum(axis=0) + 1
    counts = pairs + _SMOOTHING * alone / alone.sum()
    chances: Floats = counts / counts.sum(axis=1, keepdims=True)
    return chances


def _fits(text: str, game: Game, board: Board) -> bool:
    coloured_alike = all(Row.played(row.guess, text, game.repeats) == row for row in board.rows)
    return coloured_alike and text not in board.rejected
