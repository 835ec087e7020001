"""What a strategy is: a named rule from a position to a guess."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from hintsmith.game.arrays import Words
from hintsmith.game.position import Position
from hintsmith.strategies.tree import Tree


class Choice(NamedTuple):
    """A guess, with a sentence that says why."""

    word: str
    reason: str


class Draw(NamedTuple):
    """Words that are equally good. Whoever plays draws one, so that each game has its own luck."""

    words: Words
    reason: str


# Rules are module-level functions or partials of them, so that worker processes can take them.
Rule = Callable[[Position], Choice | Draw]


@dataclass(frozen=True)
class Tuning:
    """The options of strategies; None leaves a strategy its own default."""

    opener: tuple[str, ...] | None = None  # words to play first
    seed: int | None = None
    filters: tuple[str, ...] | None = None
    pool: str | None = None
    ties: str | None = None
    sequence: tuple[str, ...] | None = None
    effort: str | None = None
    tree: Tree | None = None


@dataclass(frozen=True)
class Strategy:
    """The rule is only asked about positions that have a candidate and a turn left."""

    name: str
    rule: Rule
    seed: int | None = None  # None unless the rule draws lots
    plays_words: bool = True  # whether a real game would take its guesses
    prompt: bool = False  # whether it is known to play a lone candidate at once
