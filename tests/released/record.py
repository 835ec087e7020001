"""Records a release's replies: `python -m tests.released.record CHECKOUT`.

Only the names, flags and fields that the checkout's user docs show are kept. No test runs this.
"""

import dataclasses
import inspect
import json
import os
import re
import sys
import tempfile
from pathlib import Path

from tests.released import asked
from tests.released.doors import HERE, TYPES, User, as_text

# Sentences, clocks and places: only their type is pinned, wherever they stand.
ALWAYS_LOOSE = (
    "reason text message note notes lesson meaning share grid warning seconds version path"
)
_OUR_OWN = {"status", "output", "gives", "raises"}


def shown_in(checkout):
    """Every name and flag that stands as code in the user docs."""
    pages = [checkout / "README.md", *(checkout / "docs").glob("*.md")]
    text = "".join(page.read_text("utf-8") for page in pages if page.name != "development.md")
    code = " ".join(re.findall(r"(?s)```.*?```|`[^`]+`", text))
    return {*re.findall(r"\w+", code), *re.findall(r"(?<![\w-])--?[a-z][a-z-]*", code), *_OUR_OWN}


def pinned(value, loose, shown, is_loose=False):
    """A reply as it is recorded: the fields named in `loose` keep their shape and no more."""
    if isinstance(value, dict):
        free = f"{ALWAYS_LOOSE} {loose}".split()
        return {
            name: pinned(each, loose, shown, is_loose or name in free)
            for name, each in value.items()
            if name in shown or name[0].isdigit()  # a date is data, and no field
        }
    if not is_loose:
        return [pinned(each, loose, shown) for each in value] if isinstance(value, list) else value
    if value and isinstance(value, list):
        return {"<each>": pinned(value[0], loose, shown, True)}
    return next(name for name, kind in TYPES.items() if isinstance(value, kind))


def flags(command, shown, words=()):
    """Every command's flags."""
    options = [each for each in command.params if not getattr(each, "hidden", True)]
    every = [flag for each in options for flag in each.opts + each.secondary_opts]
    yield " ".join(words), [flag for flag in every if flag in shown]
    for name in command.list_commands(None) if hasattr(command, "list_commands") else ():
        if not (inner := command.get_command(None, name)).hidden:
            yield from flags(inner, shown, (*words, name))


def names(package, shown):
    """Every public name, with its fields or its positional arguments."""
    for name in sorted(shown.intersection(package.__all__)):
        thing = getattr(package, name)
        if dataclasses.is_dataclass(thing):
            yield name, {"fields": [f.name for f in dataclasses.fields(thing) if f.name in shown]}
        elif inspect.isfunction(thing):
            every = inspect.signature(thing).parameters.values()
            given = [each.name for each in every if each.kind is each.POSITIONAL_OR_KEYWORD]
            yield name, {"arguments": given if shown.issuperset(given) else []}
        else:
            yield name, {}


def save(name, pairs):
    lines = (json.dumps(pair, ensure_ascii=False) + "\n" for pair in pairs)
    (HERE / "recorded" / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


def record(checkout, folder):
    code, shown = str(checkout / "helper"), shown_in(checkout)
    sys.path.insert(0, code)
    import hintsmith.cli

    assert hintsmith.__file__.startswith(code)

    def save_replies(name, questions, replies):
        pairs = zip(questions, replies, strict=True)
        save(name, [(as_text(ask), pinned(reply, loose, shown)) for (ask, loose), reply in pairs])

    with User(folder / "helper", PYTHONPATH=code).helper() as helper:
        save_replies("requests", asked.REQUESTS, asked.over_socket(helper.port))
    lines = enumerate(line for line, _ in asked.COMMANDS)
    replies = (
        asked.by_command(User(folder / str(at), PYTHONPATH=code), line) for at, line in lines
    )
    save_replies("commands", asked.COMMANDS, replies)
    os.environ["HINTSMITH_HOME"] = str(folder / "empty")
    save_replies("calls", asked.CALLS, (asked.by_call(call) for call, _ in asked.CALLS))
    save("flags", flags(hintsmith.cli.hintsmith, shown))
    save("names", names(hintsmith, shown))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(sys.argv[1]).resolve(), Path(scratch))
