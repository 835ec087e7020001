"""The options that choose and tune a strategy."""

import re
from functools import wraps
from typing import Any

import click

from hintsmith.cli.options import FILE, Command
from hintsmith.strategies.registry import CHOICES, require_takers
from hintsmith.strategies.strategy import Strategy, Tuning

STRATEGY_HELP = "A strategy's name, module:function, or a tree file."


def split_list(text: str) -> tuple[str, ...]:
    """The items of 'a,b c'."""
    return tuple(item for item in re.split(r"[\s,、，]+", text) if item)


def _words(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    return None if text is None else split_list(text)


def _names(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    return tuple(
        name for name in split_list(text.lower().replace("gray", "grey")) if name != "none"
    )


def _one_of(option: str, text: str) -> Any:
    choice = click.Choice(CHOICES[option], case_sensitive=False)
    return click.option(f"--{option}", type=choice, help=text)


effort_option = _one_of("effort", "best: how hard to search.  [default: quick]")
_TUNING_OPTIONS = [
    click.option("--opener", metavar="WORD,...", callback=_words, help="Play these first."),
    click.option("--seed", type=int, help="For strategies that draw lots.  [default: 0]"),
    click.option(
        "--filters",
        metavar="COLOUR,...",
        callback=_names,
        help="random: heed only these of green, yellow and grey, or none.",
    ),
    _one_of("pool", "frequency: the words to choose from.  [default: accepted]"),
    _one_of("ties", "frequency: who wins a tie.  [default: candidate]"),
    click.option(
        "--sequence",
        metavar="HINT,...",
        callback=_names,
        help="three-hints: the hints before Third.  [default: first,second]",
    ),
    effort_option,
    click.option("--tree", type=FILE, help="tree: the file to follow."),
]


def tuning_options(command: Command) -> Command:
    """Add the strategies' options; the command gets them as one argument, `tuning`."""

    @wraps(command)
    def with_tuning(**arguments: Any) -> Any:
        given = {name: arguments.pop(name) for name in Tuning.__annotations__}
        if given["tree"] is not None:
            from hintsmith.sources.treefile import read_tree

            given["tree"] = read_tree(given["tree"])
        return command(tuning=Tuning(**given), **arguments)

    for option in reversed(_TUNING_OPTIONS):
        option(with_tuning)
    return with_tuning


def strategies_from(sources: list[str], tuning: Tuning) -> list[Strategy]:
    """The strategies that flags name. An option that none of them heeds is an error."""
    from hintsmith.sources.plugins import resolve_strategy

    strategies = [resolve_strategy(source, tuning) for source in sources]
    require_takers(tuning, (strategy.name for strategy in strategies))
    return strategies


def default_strategy(tuning: Tuning) -> str:
    return "best" if tuning.tree is None else "tree"
