"""A hint from any strategy."""

from hintsmith.errors import InputError
from hintsmith.game.offers import printable, without_unprintable
from hintsmith.game.position import Position
from hintsmith.hints.hint import Hint, describe
from hintsmith.limits import Stop, never
from hintsmith.strategies.choosing import lot
from hintsmith.strategies.registry import NAMES, named_strategy
from hintsmith.strategies.strategy import Choice, Draw, Strategy, Tuning
from hintsmith.strategies.tree import OffTree

_OURS = set(NAMES) - {"tree"}  # what a user's own tree or function plays is their affair


def strategy_hint(position: Position, strategy: Strategy, stop: Stop = never) -> Hint:
    """The word that the strategy would play here. The hint's kind is the strategy's name."""
    if not strategy.plays_words:
        raise InputError(
            "bad_strategy",
            f"{strategy.name} plays letters that are not words, so it cannot give hints.",
        )
    position.require_open()
    try:
        text, reason = _choose(position, strategy)
        if strategy.name in _OURS and not printable(position)[position.lexicon.find(text)]:
            text, reason = _choose(without_unprintable(position), strategy)
    except OffTree as off_tree:
        text, _ = _choose(position, named_strategy("entropy", Tuning(stop=stop)))
        reason = f"{off_tree} So this is the choice of entropy."
    word = position.lexicon.find(text)
    assert word is not None
    return describe(position, strategy.name, word, reason + _split(position, word))


def _choose(position: Position, strategy: Strategy) -> Choice:
    choice = strategy.rule(position)
    if not isinstance(choice, Draw):
        return choice
    drawn = lot(strategy.seed, *map(tuple, position.board.rows)) % len(choice.words)
    return Choice(position.lexicon.words[choice.words[drawn]], choice.reason)


def _split(position: Position, word: int) -> str:
    count = len(position.candidates)
    if count <= 2 or position.board.turns_left == 1:
        return ""
    largest = max(map(len, position.groups(position.lexicon.words[word]).values()))
    return f" At most {largest:,} of the {count:,} words will be left."
