"""What the released docs show still works: requests, commands and calls get the same replies."""

import dataclasses
import inspect
import json
import re
import runpy
import urllib.request

import pytest
from websockets.sync.client import connect

import hintsmith
from tests.released import asked
from tests.released.doors import User, as_text, differences, recording


@pytest.fixture(scope="module")
def helper(tmp_path_factory):
    with User(tmp_path_factory.mktemp("user")).helper() as process:
        yield process


def broken(replies):
    recorded = recording("requests")
    questions = [as_text(request) for request, _ in asked.REQUESTS]
    return [
        f"{question}: {difference}"
        for question, reply in zip(questions, replies, strict=True)
        for difference in differences(recorded[question], reply)
    ]


def test_the_socket(helper):
    assert not broken(asked.over_socket(helper.port))


def test_batch(home):
    assert not broken(User(home).batch(request for request, _ in asked.REQUESTS))


def test_flags_stand_in_for_a_batch_lines_missing_fields(home):
    lines = [{"rows": asked.LATER}, {"kind": "first"}]
    replies = User(home).batch(lines, "--game", "classic", "--kind", "second")
    assert [reply["word"] for reply in replies] == ["sonic", "later"]


def test_hello_still_offers_everything(helper):
    with connect(f"ws://127.0.0.1:{helper.port}/", proxy=None) as link:
        link.send('{"type": "hello"}')
        hello = json.loads(link.recv(60))
    types = {request.get("type", "hint") for request, _ in asked.REQUESTS if "type" in request}
    types -= {"dance"}
    assert types <= set(hello["types"])
    assert {"nyt", "classic", "dictionary", "pokemon"} <= set(hello["games"])
    assert {"best", "last", "little-tree", *asked.STRATEGIES.split()} <= set(hello["strategies"])
    assert {"en", "es", "de", "ru"} <= {language["code"] for language in hello["languages"]}


def test_health(helper):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{helper.port}/health", timeout=60) as response:
        health = json.load(response)
    wanted = {"name": "hintsmith", "version": hintsmith.__version__, "pid": helper.pid}
    assert not list(differences(wanted, health))


@pytest.mark.parametrize("line", [line for line, _ in asked.COMMANDS])
def test_a_command(line, home):
    reply = asked.by_command(User(home), line)
    assert not list(differences(recording("commands")[line], reply))


@pytest.mark.parametrize("line", asked.RUNS)
def test_a_command_still_runs(line, home):
    done = User(home).run(*line.split())
    assert done.returncode == 0, done.stderr
    assert done.stdout


def test_every_command_keeps_its_flags(monkeypatch, capsys):
    for words, flags in recording("flags").items():
        monkeypatch.setattr("sys.argv", ["hintsmith", *words.split(), "--help"])
        with pytest.raises(SystemExit, match="0"):  # in this process, to spare thirty starts
            runpy.run_module("hintsmith", run_name="__main__")
        assert set(flags) <= set(re.findall(r"--?[a-z][a-z-]*", capsys.readouterr().out)), words


@pytest.mark.parametrize("call", [call for call, _ in asked.CALLS])
def test_a_call(call):
    assert not list(differences(recording("calls")[call], asked.by_call(call)))


@pytest.mark.parametrize(("name", "had"), recording("names").items())
def test_a_public_name(name, had):
    assert name in hintsmith.__all__
    thing = getattr(hintsmith, name)
    if "fields" in had:
        assert set(had["fields"]) <= {field.name for field in dataclasses.fields(thing)}
    if "arguments" in had:
        assert (
            list(inspect.signature(thing).parameters)[: len(had["arguments"])] == had["arguments"]
        )


def test_results_have_their_public_classes():
    rows, game = asked.ATCH, {"game": "classic"}
    assert isinstance(hintsmith.hint(rows, "third", **game), hintsmith.Hint)
    assert isinstance(hintsmith.hint(rows, **game), hintsmith.BestHint)
    assert issubclass(hintsmith.BestHint, hintsmith.Hint)
    assert isinstance(hintsmith.candidates(rows, **game)[0], hintsmith.Candidate)
    assert isinstance(hintsmith.nudge(rows, **game), hintsmith.Nudge)
    assert isinstance(hintsmith.check("match", rows, **game), hintsmith.Check)
    assert isinstance(hintsmith.review(rows[:1], **game), hintsmith.Review)
