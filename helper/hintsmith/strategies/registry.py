"""Every strategy by name. Nothing here loads a file or a user's code, and listing is cheap."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import NamedTuple

from hintsmith.errors import InputError, printable, quoted
from hintsmith.rules.wording import listing
from hintsmith.strategies.opening import open_with
from hintsmith.strategies.strategy import Plugin, Rule, Strategy, Tuning, items
from hintsmith.strategies.tree import Tree

CHOICES = {
    "filters": ("green", "yellow", "grey"),
    "pool": ("accepted", "candidates"),
    "ties": ("candidate", "random"),
    "sequence": ("first", "second", "third"),
    "effort": ("quick", "deep", "proof"),
}


class _BuiltIn(NamedTuple):
    module: str  # holds a function of the strategy's name, from a Tuning to a Rule
    takes: tuple[str, ...] = ()  # the fields of Tuning that it reads, beside `opening`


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
NAMES = tuple(_BUILT_IN)


def hint_strategy_names() -> list[str]:
    """Those that can give a hint with nothing but their name."""
    return [name for name in NAMES if name not in ("free-letters", "tree")]


def named_strategy(
    name: str, tuning: Tuning | None = None, plugins: Mapping[str, Plugin] | None = None
) -> Strategy:
    """One of the user's plug-ins, or a built-in strategy. This is all that a request can reach."""
    tuning, plugins = tuning or Tuning(), plugins or {}
    _check_choices(tuning)
    if name in plugins:
        shown = printable(name)  # it may be a file's, and it goes into tables and sentences
        return _opened(Strategy(shown, _rule_of(shown, plugins[name], tuning)), tuning)
    if name.lower() not in _BUILT_IN:
        known = listing([*NAMES, *plugins], "or")
        raise InputError(
            "unknown_strategy", f"There is no strategy {quoted(name)}. Choose {known}."
        )
    name = name.lower()
    module = import_module(f"{__package__}.{_BUILT_IN[name].module}")
    make: Callable[[Tuning], Rule] = getattr(module, name.replace("-", "_"))
    draws = name == "random" or (name == "frequency" and tuning.ties == "random")
    seed = (tuning.seed or 0) if draws else None
    prompt = name not in ("three-hints", "random", "tree")
    return _opened(Strategy(name, make(tuning), seed, name != "free-letters", prompt), tuning)


def require_takers(tuning: Tuning, names: Iterable[str]) -> None:
    """Raise if an option is set that none of these strategies would heed."""
    taken = {option for name in names if name in _BUILT_IN for option in _BUILT_IN[name].takes}
    for option, value in vars(tuning).items():
        if value is not None and option not in (*taken, "opening", "seed", "stop"):
            takers = [name for name, entry in _BUILT_IN.items() if option in entry.takes]
            raise InputError(
                "bad_request", f"--{option} only goes with --strategy {listing(takers, 'or')}."
            )


def _rule_of(name: str, plugin: Plugin, tuning: Tuning) -> Rule:
    from hintsmith.strategies import custom, scripted

    if isinstance(plugin, Tree):
        return scripted.tree(Tuning(tree=plugin))
    return partial(custom.ask_function, name, plugin, tuning.stop)


def _opened(strategy: Strategy, tuning: Tuning) -> Strategy:
    if not tuning.opening:
        return strategy
    return replace(strategy, rule=partial(open_with, tuning.opening, strategy.rule))


def _check_choices(tuning: Tuning) -> None:
    for option, choices in CHOICES.items():
        for value in items(getattr(tuning, option) or ()):
            if value not in choices:
                raise InputError(
                    "bad_request",
                    f"--{option} takes {listing(choices, 'or')}, not {quoted(value)}.",
                )
