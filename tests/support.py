"""What many tests share."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SHARED_DATA = ROOT.parent / "shared" / "data"


def cases(kind, file="inputs"):
    """The cases of one kind, ready for `pytest.mark.parametrize("case", ...)`."""
    lines = (ROOT / "tests" / "cases" / f"{file}.jsonl").read_text(encoding="utf-8").splitlines()
    found = [case for case in map(json.loads, lines) if case["kind"] == kind]
    assert found, f"no cases of kind {kind}"
    return [pytest.param(case, id=case["id"]) for case in found]


def reference(name):
    """The path of a reference list; the test skips where those are absent."""
    if not (SHARED_DATA / name).exists():
        pytest.skip(f"the reference list {name} is not beside this checkout")
    return SHARED_DATA / name


def run(*arguments, stdin=None, **options):
    """The real command, in a process of its own."""
    command = [sys.executable, "-m", "hintsmith", *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options
    )
