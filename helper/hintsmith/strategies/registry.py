"""Every strategy by name. Nothing here loads a file or a user's code, and listing is cheap."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from hintsmith.errors import InputError, quoted
from hintsmith.rules.wording import listing
from hintsmith.strategies.strategy import Rule, Strategy, Tuning
from hintsmith.strategies.tree import Tree

if TYPE_CHECKING:
    from hintsmith.strategies.custom import StrategyFunction

CHOICES = {
    "filters": ("green", "yellow", "grey"),
    "pool": ("accepted", "candidates"),
    "ties": ("candidate", "random"),
    "sequence": ("first", "second", "third"),
    "effort": ("quick", "deep", "proof"),
}


@dataclass(frozen=True)
class _BuiltIn:
    module: str  # holds a function of the strategy's name, from a Tuning to a Rule
    takes: tuple[str, ...] = ()  # the fields of Tuning that it reads, beside `opener`


_BUILT_IN = {
    "three-hints": _BuiltIn("scripted", ("sequence",)),
    "random": _BuiltIn("chance", ("filters", "seed")),
    "frequency": _BuiltIn("frequency", ("pool", "ties", "seed")),
    "free-letters": _BuiltIn("frequency"),
    "colours": _BuiltIn("frequency"),
    "elimination": _BuiltIn("groups"),
    "entropy": _BuiltIn("groups"),
    "coverage": _BuiltIn("coverage"),
    "fixed": _BuiltIn("scripted"),
    "halving-letters": _BuiltIn("halving"),
    "halving": _BuiltIn("halving"),
    "tree": _BuiltIn("scripted", ("tree",)),
    "best": _BuiltIn("searching", ("effort",)),
}
_registered: dict[str, Rule] = {}


def strategy_names() -> list[str]:
    return [*_BUILT_IN, *_registered]


def hint_strategy_names() -> list[str]:
    """Those that can give a hint with nothing but their name."""
    return [name for name in strategy_names() if name not in ("free-letters", "tree")]


def register_strategy(name: str, source: "StrategyFunction | Tree") -> None:
    """Give a name to a function from a `Turn` to a word, or to a tree."""
    if not re.fullmatch(r"\w[\w-]{0,39}", name):
        raise InputError(
            "bad_strategy",
            f"{quoted(name)} cannot name a strategy: use up to 40 letters, digits, - and _.",
        )
    if name.lower() in _BUILT_IN:
        raise InputError("bad_strategy", f"{quoted(name)} is the name of a built-in strategy.")
    _registered[name] = _rule_of(name, source)


def named_strategy(name: str, tuning: Tuning | None = None) -> Strategy:
    """A built-in or registered strategy. This is all that a request can reach."""
    tuning = tuning or Tuning()
    _check_choices(tuning)
    if name in _registered:
        return _opened(Strategy(name, _registered[name]), tuning)
    if name.lower() not in _BUILT_IN:
        raise InputError(
            "unknown_strategy",
            f"There is no strategy {quoted(name)}. Choose {listing(strategy_names(), 'or')}.",
        )
    name = name.lower()
    module = import_module(f"{__package__}.{_BUILT_IN[name].module}")
    make: Callable[[Tuning], Rule] = getattr(module, name.replace("-", "_"))
    draws = name == "random" or (name == "frequency" and tuning.ties == "random")
    seed = (tuning.seed or 0) if draws else None
    prompt = name not in ("three-hints", "random", "tree")
    return _opened(Strategy(name, make(tuning), seed, name != "free-letters", prompt), tuning)


def own_strategy(name: str, source: "StrategyFunction | Tree", tuning: Tuning) -> Strategy:
    """A strategy from a function or a tree, without registering it."""
    return _opened(Strategy(name, _rule_of(name, source)), tuning)


def require_takers(tuning: Tuning, names: Iterable[str]) -> None:
    """Raise if an option is set that none of these strategies would heed."""
    taken = {option for name in names if name in _BUILT_IN for option in _BUILT_IN[name].takes}
    for option, value in vars(tuning).items():
        if value is not None and option not in (*taken, "opener", "seed"):
            takers = [name for name, entry in _BUILT_IN.items() if option in entry.takes]
            raise InputError(
                "bad_request", f"--{option} only goes with --strategy {listing(takers, 'or')}."
            )


def _rule_of(name: str, source: "StrategyFunction | Tree") -> Rule:
    from hintsmith.strategies import custom, scripted

    if isinstance(source, Tree):
        return scripted.tree(Tuning(tree=source))
    if not callable(source):
        raise InputError("bad_strategy", f"The strategy {quoted(name)} is not a function.")
    return partial(custom.ask_function, name, source)


def _opened(strategy: Strategy, tuning: Tuning) -> Strategy:
    if not tuning.opener:
        return strategy
    from hintsmith.strategies.scripted import open_with

    return replace(strategy, rule=partial(open_with, tuning.opener, strategy.rule))


def _check_choices(tuning: Tuning) -> None:
    for option, choices in CHOICES.items():
        given = getattr(tuning, option)
        for value in [given] if isinstance(given, str) else given or ():
            if value not in choices:
                raise InputError(
                    "bad_request",
                    f"--{option} takes {listing(choices, 'or')}, not {quoted(value)}.",
                )
