"""What a strategy is: a named rule from a position to a guess."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from hintsmith.game.arrays import Words
from hintsmith.game.position import Position
from hintsmith.limits import Stop, never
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
Plugin = Callable[[Any], str] | Tree  # a user's own: a function from a `Turn` to a word, or a tree
Items = str | Sequence[str]  # a list, or one string of them, as in a flag
_ITEM = re.compile(r"[^\s,、，]+")  # between spaces or commas, also those of East Asian keyboards


def items(given: str | Iterable[str]) -> tuple[str, ...]:
    """The items of 'a,b c', or of a list."""
    return tuple(_ITEM.findall(given) if isinstance(given, str) else given)


@dataclass(frozen=True)
class Tuning:
    """The options of strategies; None leaves a strategy its own default."""

    opening: tuple[str, ...] | None = None  # words to play first
    seed: int | None = None
    filters: tuple[str, ...] | None = None
    pool: str | None = None
    ties: str | None = None
    sequence: tuple[str, ...] | None = None
    effort: str | None = None
    tree: Tree | None = None
    stop: Stop = never  # once true, a slow strategy gives the best that it has

    @classmethod
    def of(cls, opening: Items | None = None, **given: Any) -> "Tuning":
        """The tuning that options spell, as people type them and in any case."""
        for name in ("filters", "sequence"):
            if given.get(name) is not None:
                typed = (item.lower().replace("gray", "grey") for item in items(given[name]))
                given[name] = tuple(item for item in typed if item != "none")
        lower: dict[str, Any] = {
            k: v.lower() if isinstance(v, str) else v for k, v in given.items()
        }
        return cls(items(opening or ()) or None, **lower)


@dataclass(frozen=True)
class Strategy:
    """The rule is only asked about positions that have a candidate and a turn left."""

    name: str
    rule: Rule
    seed: int | None = None  # None unless the rule draws lots
    plays_words: bool = True  # whether a real game would take its guesses
    prompt: bool = False  # whether it is known to play a lone candidate at once
