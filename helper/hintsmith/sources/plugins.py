"""Strategies from outside: a user's function or tree file, named by a flag or the settings.

This loads code and opens files, so nothing from a socket or batch request may reach it.
"""

import re
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

from hintsmith.errors import HintsmithError, InputError, quoted
from hintsmith.sources.settings import load_settings, settings_path
from hintsmith.strategies.registry import (
    named_strategy,
    own_strategy,
    register_strategy,
    strategy_names,
)
from hintsmith.strategies.strategy import Strategy, Tuning
from hintsmith.strategies.tree import Tree

if TYPE_CHECKING:
    from hintsmith.strategies.custom import StrategyFunction

_FUNCTION = re.compile(r"(?P<module>\w+(?:\.\w+)*|.+\.py):(?P<function>\w+)")


def resolve_strategy(source: "str | StrategyFunction", tuning: Tuning | None = None) -> Strategy:
    """The strategy for a function, name, `module:function`, `file.py:function` or tree file."""
    tuning = tuning or Tuning()
    if not isinstance(source, str):
        return own_strategy(getattr(source, "__name__", "custom"), source, tuning)
    if source in strategy_names() or source.lower() in strategy_names():
        return named_strategy(source, tuning)
    configured = load_settings().strategies
    if source in configured:
        return own_strategy(source, _load(configured[source], settings_path().parent), tuning)
    if re.search(r"[:./\\]", source):
        return own_strategy(source, _load(source, Path()), tuning)
    return named_strategy(source, tuning)  # which says what there is to choose from


def register_configured() -> list[HintsmithError]:
    """Register the settings' strategies. One that fails is left out, and its error returned."""
    errors: list[HintsmithError] = []
    for name, source in load_settings().strategies.items():
        try:
            register_strategy(name, _load(source, settings_path().parent))
        except HintsmithError as error:
            errors.append(InputError(error.code, f"Left out the strategy {quoted(name)}. {error}"))
    return errors


def _load(source: str, folder: Path) -> "StrategyFunction | Tree":
    if match := _FUNCTION.fullmatch(source):
        return _import_function(match["module"], match["function"], folder)
    from hintsmith.sources.treefile import read_tree

    return read_tree(folder / Path(source).expanduser())


def _import_function(module: str, function: str, folder: Path) -> "StrategyFunction":
    """The folder goes on the import path, where worker processes will look too."""
    file = folder / Path(module).expanduser() if module.endswith(".py") else None
    if file:
        if not file.is_file():
            raise InputError("bad_strategy", f"There is no file {quoted(file, 200)}.")
        folder, module = file.parent, file.stem
    if str(folder.absolute()) not in sys.path:
        sys.path.append(str(folder.absolute()))  # last, so that no file there shadows a library
    try:
        loaded = import_module(module)
    except (Exception, SystemExit) as error:
        why = f"{type(error).__name__}: {error!s:.200}"
        raise InputError("bad_strategy", f"Cannot import {quoted(module)}. {why}") from error
    where = getattr(loaded, "__file__", None) or module
    if file and Path(where).resolve() != file.resolve():
        raise InputError(
            "bad_strategy", f"Python already has a module {quoted(module)}. Rename the file."
        )
    if not callable(getattr(loaded, function, None)):
        raise InputError("bad_strategy", f"There is no function {quoted(function)} in {where}.")
    return cast("StrategyFunction", getattr(loaded, function))
