"""Runs each *.test.js here under `node --test`: the extension's pure functions, with no browser."""

import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_node(file):
    # Before Node 22.7, a .js file with no package.json is not taken for a module unasked.
    command = ["node", "--experimental-detect-module", "--no-warnings", "--test", file]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
