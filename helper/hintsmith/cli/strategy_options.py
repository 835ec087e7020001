"""The options that choose and tune a strategy."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from hintsmith.cli.options import FILE, bundle
from hintsmith.sources.plugins import plugins_for
from hintsmith.strategies.registry import CHOICES, named_strategy, require_takers
from hintsmith.strategies.strategy import Strategy, Tuning

STRATEGY_HELP = "A strategy's name, module:function, or a tree file."


def _one_of(option: str, text: str) -> Any:
    choice = click.Choice(CHOICES[option], case_sensitive=False)
    return click.option(f"--{option}", type=choice, help=text)


strategy_option = click.option(
    "--strategy", metavar="NAME", help=f"{STRATEGY_HELP}  [default: best]"
)
effort_option = _one_of("effort", "best: how hard to search.  [default: quick]")
TUNING_OPTIONS = [
    click.option("--opening", "--opener", metavar="WORD,...", help="Play these first."),
    click.option("--seed", type=int, help="For strategies that draw lots.  [default: 0]"),
    click.option(
        "--filters",
        metavar="COLOUR,...",
        help="random: heed only these of green, yellow and grey, or none.",
    ),
    _one_of("pool", "frequency: the words to choose from.  [default: accepted]"),
    _one_of("ties", "frequency: who wins a tie.  [default: candidate]"),
    click.option(
        "--sequence",
        metavar="HINT,...",
        help="three-hints: the hints before Third.  [default: first,second]",
    ),
    effort_option,
    click.option("--tree", type=FILE, help="tree: the file to follow."),
]


def tuning_from(tree: Path | None, **flags: Any) -> Tuning:
    if tree is None:
        return Tuning.of(**flags)
    from hintsmith.sources.treefile import read_tree  # a plain hint must not wait for this

    return Tuning.of(tree=read_tree(tree), **flags)


tuning_options = bundle("tuning", TUNING_OPTIONS, tuning_from)


def strategies_from(sources: Iterable[str | None], tuning: Tuning) -> list[Strategy]:
    """The strategies that flags name, or the default. An option that none heeds is an error."""
    named = list(filter(None, sources)) or ["best" if tuning.tree is None else "tree"]
    strategies = [named_strategy(name, tuning, own) for name, own in map(plugins_for, named)]
    require_takers(tuning, (strategy.name for strategy in strategies))
    return strategies
