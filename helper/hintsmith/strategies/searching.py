"""The strategy `best`: the search behind the Best hint."""

from functools import partial

from hintsmith.game.position import Position
from hintsmith.limits import Stop
from hintsmith.search.choice import best_word
from hintsmith.strategies.strategy import Choice, Rule, Tuning


def best(tuning: Tuning) -> Rule:
    return partial(_best, tuning.effort or "quick", tuning.stop)


def _best(effort: str, stop: Stop, position: Position) -> Choice:
    word = position.lexicon.words[best_word(position, effort, stop=stop)]
    if len(position.candidates) == 1:
        return Choice(word, "The only word that fits every clue.")
    return Choice(word, "The best that a search of whole games found.")
