"""The words that may be suggested to a player."""

from dataclasses import replace
from itertools import compress

from hintsmith.game.arrays import Mask
from hintsmith.game.position import Position

# With less of the odds than this on everyday words, the answer is as good as sure to be rare.
_LEAST_EVERYDAY_SHARE = 0.05
_WORTH_A_REFUSAL = 0.02  # the chance of winning at which we offer a word that a game may not take


def printable(position: Position) -> Mask:
    """The legal words but slurs and obscenities, unless only those can be the answer."""
    fit: Mask = position.legal & ~position.game.usage.unfit
    if not fit[position.candidates].any():
        fit[position.candidates] = True
    return fit & _surely_accepted(position, fit) if position.game.variant.partial else fit


def _surely_accepted(position: Position, fit: Mask) -> Mask:
    """The words that any game of the language takes, and the candidates with a fair chance."""
    candidates = position.candidates[fit[position.candidates]]
    weights, words = position.weights_of(candidates), position.game.listed.copy()
    if len(candidates):
        words[candidates[weights >= min(_WORTH_A_REFUSAL * weights.sum(), weights.max())]] = True
    return words


def offered(position: Position) -> Mask:
    """The printable words; if the player asked, only everyday ones while those can win."""
    fit, candidates = printable(position), position.candidates
    if not position.board.everyday:
        return fit
    words: Mask = fit & position.game.everyday
    if position.weights[words[candidates]].sum() < _LEAST_EVERYDAY_SHARE * position.weights.sum():
        words[candidates] = fit[candidates]
    return words


def counted_openers(position: Position) -> Mask:
    """The words among which an opener has its rank."""
    is_narrowed = position.board.everyday or position.game.variant.partial
    return offered(position) if is_narrowed else position.legal


def without_unprintable(position: Position) -> Position:
    """The position as if the game refused slurs and obscenities, for a rule that chose one."""
    unfit = compress(position.lexicon.words, position.game.usage.unfit.tolist())
    rejected = position.board.rejected.union(unfit)
    return Position(position.game, replace(position.board, rejected=rejected))
