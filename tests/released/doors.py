"""The public doors, and how a reply is held against the one that was recorded."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
STORED = HERE / "stored"
HINTSMITH = [sys.executable, "-m", "hintsmith"]
TYPES = {"<str>": str, "<bool>": bool, "<number>": int | float, "<list>": list, "<any>": object}


class User:
    """Someone whose folder holds what the release stored, and who works in that folder."""

    def __init__(self, folder, **variables):
        self.home = shutil.copytree(STORED, folder, dirs_exist_ok=True)
        self.environment = {**os.environ, "HINTSMITH_HOME": str(folder), **variables}

    def run(self, *arguments, stdin=""):
        options = {"capture_output": True, "encoding": "utf-8", "timeout": 300}
        command = [*HINTSMITH, *arguments]
        return subprocess.run(command, input=stdin, cwd=self.home, env=self.environment, **options)

    def batch(self, requests, *flags):
        lines = "".join(as_text(request) + "\n" for request in requests)
        replies = self.run("hint", "--batch", *flags, stdin=lines).stdout.splitlines()
        return [json.loads(reply) for reply in replies]

    @contextlib.contextmanager
    def helper(self):
        """`hintsmith serve` on a free port: the process, with its `port`."""
        command = [*HINTSMITH, "serve", "--port", "0"]
        options = {"cwd": self.home, "env": self.environment, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, text=True, **options) as process:
            try:
                found = (re.search(r"ws://127\.0\.0\.1:(\d+)", line) for line in process.stderr)
                process.port = int(next(filter(None, found))[1])
                yield process
            finally:
                process.terminate()


def as_text(request):
    return request if isinstance(request, str) else json.dumps(request, ensure_ascii=False)


def recording(name):
    lines = (HERE / "recorded" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return dict(map(json.loads, lines))


def differences(old, new, where="reply"):
    """Where a reply breaks with the recorded one. It may have further fields."""
    if isinstance(old, dict) and "<each>" in old and isinstance(new, list):
        for index, each in enumerate(new):
            yield from differences(old["<each>"], each, f"{where}[{index}]")
    elif isinstance(old, dict) and isinstance(new, dict):
        for name in old:
            if name in new:
                yield from differences(old[name], new[name], f"{where}.{name}")
            else:
                yield f"{where}.{name} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif not _same(old, new):
        yield f"{where} was {old!r}, and is {new!r}"


def _same(old, new):
    if isinstance(old, str) and old in TYPES:
        return isinstance(new, TYPES[old])
    return old == new and isinstance(old, bool) == isinstance(new, bool)
