"""Records what the release replies and stores: `python -m tests.released.record`.

It runs the release's own code, taken from git, so that a new question can be added at any time
and no reply of today's code is ever recorded.
"""

import dataclasses
import inspect
import json
import os
import sys
import tempfile
from pathlib import Path

from tests.released import asked
from tests.released.doors import HERE, STORED, User, as_text, pinned, unpack_release


def save(name, pairs):
    lines = (json.dumps(pair, ensure_ascii=False) + "\n" for pair in pairs)
    (HERE / "recorded" / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


def flags(command, words=()):
    """Every command's flags."""
    options = [each for each in command.params if each.param_type_name == "option"]
    yield " ".join(words), [flag for each in options for flag in each.opts + each.secondary_opts]
    for name in command.list_commands(None) if hasattr(command, "list_commands") else ():
        yield from flags(command.get_command(None, name), (*words, name))


def names(package):
    """Every public name, with its fields or its positional arguments."""
    for name in package.__all__:
        thing = getattr(package, name)
        if dataclasses.is_dataclass(thing):
            yield name, {"fields": [field.name for field in dataclasses.fields(thing)]}
        elif inspect.isfunction(thing):
            every = inspect.signature(thing).parameters.values()
            yield name, {"arguments": [a.name for a in every if a.kind is a.POSITIONAL_OR_KEYWORD]}
        else:
            yield name, {}


def record(folder):
    code = str(unpack_release(folder / "release", "helper", "extension") / "helper")
    sys.path.insert(0, code)
    import hintsmith.cli

    assert hintsmith.__file__.startswith(code)
    user = User(folder / "first", PYTHONPATH=code)
    (user.home / "history.json").unlink(missing_ok=True)
    user.run("history", "import", "-", stdin="2026-01-01,brake\n2026-01-02,brave\n")
    user.run("tree", "--words", "words.txt", "--strategy", "entropy", "-o", "tree.json")
    for name in ("history.json", "tree.json"):
        (STORED / name).write_bytes((user.home / name).read_bytes())

    user = User(folder / "second", PYTHONPATH=code)
    with user.helper() as helper:
        replies = zip(asked.REQUESTS, asked.over_socket(helper.port), strict=True)
        save("requests", [(as_text(ask), pinned(reply, loose)) for (ask, loose), reply in replies])
    commands = asked.COMMANDS
    save("commands", [(ask, pinned(asked.by_command(user, ask), free)) for ask, free in commands])
    os.environ["HINTSMITH_HOME"] = str(folder / "empty")
    save("calls", [(call, pinned(asked.by_call(call), loose)) for call, loose in asked.CALLS])
    save("flags", flags(hintsmith.cli.hintsmith))
    save("names", names(hintsmith))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(scratch))
