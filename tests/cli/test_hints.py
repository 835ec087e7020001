import json
import os
import subprocess
import sys

import pytest

import hintsmith
from tests.support import run

COMMAND = [sys.executable, "-m", "hintsmith"]


def test_piped_output_is_bare():
    assert run("hint", "LATER=.y.yy", "--kind", "second").stdout == "sonic\n"
    assert run("pattern", "later", "frame").stdout == "BYBYY\n"
    left = run("candidates", "later:BYBYY", "sonic:BBBBB", "--game", "classic").stdout
    assert len(left.splitlines()) == 26
    assert "frame" in left.splitlines()


@pytest.mark.parametrize(
    ("arguments", "status", "code"),
    [
        (["hint", "later:BYBY"], 2, "bad_row"),
        (["hint", "--kind", "fourth"], 2, "bad_usage"),
        (["solve", "frame", "--opener", "zzzzz"], 2, "bad_word"),
        (["hint", "--words", "no-such-file.txt"], 2, "bad_file"),
        (["hint", "crane:GBBBB", "cloud:BBBBB"], 3, "contradiction"),
        (["candidates", "ankle:GGGGB"], 3, "no_candidates"),
        (["review"], 2, "bad_request"),
    ],
)
def test_an_error_has_its_status_a_sentence_and_a_code(arguments, status, code):
    result = run(*arguments, "--json")
    error = json.loads(result.stdout)["error"]
    assert (result.returncode, error["code"]) == (status, code)
    assert error["message"] in result.stderr
    assert "Traceback" not in result.stderr


def test_a_batch_goes_on_past_a_bad_line_and_flushes_each_reply():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "hint", "--batch", "--kind", "first"], **pipes) as batch:

        def reply(line):
            batch.stdin.write(line + b"\r\n")
            batch.stdin.flush()
            return json.loads(batch.stdout.readline())

        assert reply(b"\xef\xbb\xbf{}")["word"] == "later"
        assert reply(b"\xff{")["error"]["code"] == "bad_request"
        assert reply(b"x" * (5 * 2**20))["error"]["code"] == "too_large"
        assert reply(b'{"strategy": "json:loads"}')["error"]["code"] == "unknown_strategy"
        assert reply(b'{"kind": "second", "id": 3}').items() > {"id": 3, "word": "sonic"}.items()
    assert batch.returncode == 0


def test_a_closed_pipe_is_met_with_silence():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, "candidates"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_tiles_unless_colour_is_off(no_color):
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm-256color"}
    command = [*COMMAND, "hint", "later:BYBYY", "--kind", "second"]
    subprocess.run(command, stdout=terminal, env=environment, check=True)
    os.close(terminal)
    shown = os.read(screen, 10_000).decode()
    os.close(screen)
    assert "Tries only new letters" in shown
    assert ("\x1b[" in shown) != bool(no_color)
    assert ("LATER  BYBYY" in shown) == bool(no_color)


def test_version_and_help():
    assert run("--version").stdout == f"hintsmith {hintsmith.__version__}\n"
    assert "Examples:" in run("hint", "--help").stdout


def test_a_plain_hint_loads_nothing_heavy():
    result = run("hint", "--kind", "third", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"rich", "websockets", "msgspec", "regex", "hintsmith.search"}
