"""An answer draws on its request and its environment, and on nothing else."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import date
from itertools import count

import hintsmith
from hintsmith.answer import answer
from hintsmith.game.archive import History
from hintsmith.protocol.request import Environment, Request
from tests.support import ROOT

DAY = date(2026, 8, 1)
BARE = Environment(today=lambda: DAY, clock=lambda: 0.0)
ROWS = ["later:BYBYY", "sonic:BBBBB"]


def chance_of_frame(environment, **fields):
    left = answer(Request("candidates", ROWS, **fields), environment).candidates
    return next(each.chance for each in left if each.word == "frame")


def test_the_day_the_setting_and_the_history_are_handed_in():
    early = replace(BARE, today=lambda: date(2022, 1, 2))
    known = replace(early, history=lambda: History({date(2022, 1, 1): "frame"}))
    assert chance_of_frame(known) < chance_of_frame(early) / 4
    assert chance_of_frame(known, date="2022-01-01") > chance_of_frame(early) / 2
    off = replace(known, past_answers=lambda: False)
    assert chance_of_frame(off) == chance_of_frame(early)
    assert chance_of_frame(off, past_answers=True) == chance_of_frame(known)


def test_plug_ins_are_handed_in():
    own = replace(BARE, plugins={"mine": lambda turn: "zonal"})
    assert answer(Request(strategy="mine"), own).word == "zonal"
    assert "mine" in answer(Request("hello"), own)["strategies"]
    assert "mine" not in answer(Request("hello"), BARE)["strategies"]


def test_a_timeout_runs_on_the_clock_that_is_handed_in():
    request = Request(rows=["later:BYBYY"], game="classic", effort="proof", timeout=1)
    assert answer(request, BARE).proved
    assert not answer(request, replace(BARE, clock=count().__next__)).proved


_SEALED = """
import datetime, json, sys
from hintsmith.answer.job import reply_to
from hintsmith.protocol.request import Environment

def refuse(event, details):
    if event == "open":
        path = str(details[0])
        installed = "__pycache__" in path or "chardet" in path  # which ships with its tables
        if not path.endswith((".py", ".pyc", "core.zip")) and not installed:
            raise SystemExit(f"opened {path}")
    elif event.startswith(("socket.", "subprocess.", "_thread.start")):
        raise SystemExit(event)

sys.addaudithook(refuse)
environment = Environment(today=lambda: datetime.date(2026, 8, 1), clock=lambda: 0.0)
for line in sys.stdin:
    print(reply_to(line, environment))
"""


def test_the_core_runs_from_a_zip_with_no_files_sockets_or_threads(tmp_path, home, monkeypatch):
    home.mkdir()
    (home / "settings.toml").write_text("past_answers = false")
    core = shutil.make_archive(str(tmp_path / "core"), "zip", ROOT / "helper")
    monkeypatch.setenv("PYTHONPATH", core)
    requests = [
        {"kind": "third", "rows": ROWS},
        {"type": "hello"},
        {},
        {"rows": ROWS, "strategy": "entropy"},
        {"rows": ROWS, "level": 4},
        {"kind": "first", "game": "pokemon"},
        {"type": "check", "word": "planet"},
        {"type": "review", "rows": [*ROWS, "frame:GGGGG"]},
        {"type": "practice", "seed": "1", "guesses": ["later"]},
        {"type": "wordfile", "base64": "bGVtb24sIG1lbG9u"},
    ]
    lines = "\n".join(map(json.dumps, requests))
    sealed = subprocess.run(
        [sys.executable, "-c", _SEALED], input=lines, capture_output=True, encoding="utf-8"
    )
    assert (sealed.returncode, sealed.stderr) == (0, "")
    replies = [json.loads(line) for line in sealed.stdout.splitlines()]
    assert [reply.get("error") for reply in replies] == [None] * len(requests)
    assert replies[0]["past_answers"]
    assert not hintsmith.hint(ROWS, "third", date=DAY).past_answers
