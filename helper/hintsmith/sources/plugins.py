"""Strategies from outside: a user's function or tree file, named by a flag or the settings.

This loads code and opens files, so nothing from a socket or batch request may reach it.
"""

import re
import sys
from importlib import import_module
from pathlib import Path
from typing import cast

from hintsmith.errors import HintsmithError, InputError, quoted
from hintsmith.sources.settings import load_settings, settings_path
from hintsmith.strategies.registry import NAMES
from hintsmith.strategies.strategy import Plugin
from hintsmith.strategies.tree import Tree

_FUNCTION = r"(?P<module>\w+(?:\.\w+)*|.+\.py):(?P<function>\w+)"

REGISTERED: dict[str, Plugin] = {}  # for as long as this process lives


def register_strategy(name: str, source: Plugin) -> None:
    """Give a name to a function from a `Turn` to a word, or to a tree."""
    if not re.fullmatch(r"\w[\w-]{0,39}", name):
        raise InputError(
            "bad_strategy",
            f"{quoted(name)} cannot name a strategy: use up to 40 letters, digits, - and _.",
        )
    if name.lower() in NAMES:
        raise InputError("bad_strategy", f"{quoted(name)} is the name of a built-in strategy.")
    REGISTERED[name] = _checked(name, source)


def plugins_for(source: str | Plugin) -> tuple[str, dict[str, Plugin]]:
    """A strategy's name, and the plug-ins among which to look it up.

    The source is a function, a name, `module:function`, `file.py:function` or a tree file.
    """
    if not isinstance(source, str):
        name = getattr(source, "__name__", "tree" if isinstance(source, Tree) else "custom")
        return name, REGISTERED | {name: _checked(name, source)}
    if source not in REGISTERED and source.lower() not in NAMES:
        if configured := load_settings().strategies.get(source):
            return source, REGISTERED | {source: _load(configured, settings_path().parent)}
        if re.search(r"[:./\\]", source):
            return source, REGISTERED | {source: _load(source, Path())}
    return source, REGISTERED


def register_configured() -> list[HintsmithError]:
    """Register the settings' strategies. One that fails is left out, and its error returned."""
    errors: list[HintsmithError] = []
    for name, source in load_settings().strategies.items():
        try:
            register_strategy(name, _load(source, settings_path().parent))
        except HintsmithError as error:
            errors.append(InputError(error.code, f"Left out the strategy {quoted(name)}. {error}"))
    return errors


def _checked(name: str, source: Plugin) -> Plugin:
    if not (callable(source) or isinstance(source, Tree)):
        raise InputError("bad_strategy", f"The strategy {quoted(name)} is not a function.")
    return source


def _load(source: str, folder: Path) -> Plugin:
    if match := re.fullmatch(_FUNCTION, source):
        return _import_function(match["module"], match["function"], folder)
    from hintsmith.sources.treefile import read_tree

    return read_tree(folder / Path(source).expanduser())


def _import_function(module: str, function: str, folder: Path) -> Plugin:
    """The function so named. The folder goes on the import path, for worker processes too."""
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
    return cast("Plugin", getattr(loaded, function))
