"""Openers worked out ahead by tools/build_openers.py, for the lists that ship."""

import hashlib
from dataclasses import replace

import numpy as np

from hintsmith.game.arrays import Mask
from hintsmith.game.position import Position
from hintsmith.rules.repeats import USUAL
from hintsmith.search.problem import Outlook, Problem
from hintsmith.search.standings import Standings

_CHALLENGERS = 150  # words beyond the shipped ones that are tried under the day's odds
_ENOUGH = 4  # for a word and its alternatives


def opener_key(position: Position) -> str:
    """A name for the lists, the mode and the turns; without the odds, to outlast the history."""
    game, board = position.game, position.board
    digest = hashlib.sha256("\n".join(game.lexicon.alphabet).encode())
    digest.update(game.lexicon.columns.astype("<u4").tobytes())
    digest.update(game.listed.tobytes() + (game.weights > 0).tobytes())
    odds = "equal" if position.weights.min() == position.weights.max() else "unequal"
    if game.past_answers:
        odds += "+past"
    return f"{digest.hexdigest()[:16]} {odds} {'hard' if board.hard else 'normal'} {board.turns}"


def shipped_standings(position: Position, problem: Problem) -> Standings | None:
    """The shipped figures, moved to the position's odds, if this is the start of such a game."""
    if position.board.rows or position.game.openers is None:
        return None
    searched, errors = {}, {}
    for text, guesses, chance, error in position.game.openers(opener_key(position)):
        if (word := position.lexicon.find(text)) is not None and position.legal[word]:
            searched[word], errors[word] = Outlook(guesses, chance), error
    if not searched:
        return None
    if problem.weight == len(problem) and position.legal.all() and position.game.repeats is USUAL:
        return Standings(problem, searched)
    return Standings(problem, searched, settled=problem.weight == len(problem), errors=errors)


class ShippedSearch:
    """Answers as the other searches do, from the standings."""

    proved, risk = False, 0.0

    def __init__(self, standings: Standings, offered: Mask) -> None:
        self.problem, self.outlook = standings.problem, standings.outlook
        words = np.array([word for word in standings.searched if offered[word]], np.intp)
        if not standings.settled or len(words) < _ENOUGH:
            guesses = self.problem.guesses[offered[self.problem.guesses]]
            promising = replace(self.problem, guesses=guesses).promising(_CHALLENGERS)
            words = np.concatenate([words, promising[~np.isin(promising, words)]])
        self.word, *self._rivals = standings.outlooks(words)

    def rivals(self, count: int) -> list[int]:
        return self._rivals[:count]
