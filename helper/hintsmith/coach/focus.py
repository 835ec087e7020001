"""Which of the words left the coach speaks of, and in what order."""

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.position import Position


def focus_of(position: Position) -> Words:
    """The likely candidates, or all of them if none is likely."""
    return position.likely if len(position.likely) else position.candidates


def noun_for(position: Position) -> str:
    """What to call a word of the focus."""
    return "word" if len(focus_of(position)) == len(position.candidates) else "likely word"


def best_known(position: Position, candidates: Words, count: int) -> list[str]:
    """So many words, the best known first. One unfit to print is named only if all are."""
    game = position.game
    usage, odds = game.usage.of(candidates), position.weights_of(candidates)
    order = np.lexsort((-odds, usage.size, ~game.listed[candidates], ~game.everyday[candidates]))
    order = order if usage.unfit.all() else order[~usage.unfit[order]]
    return [position.lexicon.words[word] for word in candidates[order[:count]]]
