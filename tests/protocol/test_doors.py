"""One table of requests goes through every door, and gets the same reply from each."""

import json
import sys

import pytest
from websockets.asyncio.client import connect

import hintsmith
from hintsmith.cli import main
from hintsmith.protocol.replies import reply_json
from hintsmith.server.socket import listening
from tests.support import run

LATER, TRAP = ["later:BYBYY"], ["siren:BBBBB", "cloud:YBBBB", "bawdy:BGBBB", "catch:BGGGG"]
FRAME = ["later:BYBYY", "sonic:BBBBB", "frame:GGGGG"]
OWN = {"rows": ["crane:BGYBG"], "opening": ["crane", "moist"]}

# A request, and some of what its reply must hold. A note need only contain the text.
TABLE = [
    ({"kind": "first"}, {"word": "later", "note": None}),
    ({"kind": "SECOND", "rows": LATER, "game": "Classic"}, {"word": "sonic"}),
    ({"kind": "third", "rows": LATER, "hard": True, "rejected": ["ready"]}, {"could_win": True}),
    ({"rows": TRAP, "game": "classic", "effort": "proof"}, {"kind": "best", "proved": True}),
    ({"rows": LATER, "date": "2026-08-01", "timeout": 600}, {"past_answers": True}),
    ({"kind": "third", "rows": LATER, "past_answers": False}, {"past_answers": False}),
    ({"kind": "third", "rows": ["planet:GGGGGB"]}, {"could_win": True}),
    ({"kind": "first", "game": "pokemon", "turns": 3}, {"kind": "first"}),
    ({"rows": ["geese:BYYGG"], "repeats": "any"}, {"repeats": "every"}),
    ({"game": "classic", "everyday": True}, {"word": "crate"}),
    # One's own opening comes first.
    (OWN | {"strategy": "entropy"}, {"kind": "entropy", "word": "moist"}),
    (OWN, {"kind": "best", "word": "moist"}),
    (OWN | {"kind": "first"}, {"word": "moist"}),
    ({"kind": "second", "opener": "crane,moist"}, {"word": "moist"}),
    # A level is a nudge's.
    ({"rows": TRAP, "level": 3}, {"kind": "nudge", "level": 3}),
    ({"rows": LATER, "kind": "nudge"}, {"kind": "nudge", "level": 1}),
    # What cannot be used is passed over, and the reply says so.
    ({"kind": "first", "opening": ["qqqqq"]}, {"word": "later", "note": "QQQQQ"}),
    ({"kind": "first", "opening": ["cr4ne", "moist"]}, {"word": "moist", "note": "CR4NE"}),
    ({"kind": "first", "strategy": "entropy"}, {"word": "later", "note": "entropy"}),
    ({"kind": "third", "level": 2}, {"kind": "third", "note": "level"}),
    ({"rows": TRAP, "strategy": "entropy", "effort": "deep"}, {"note": "effort"}),
    ({"rows": TRAP, "strategy": "frequency", "pool": "candidates"}, {"could_win": True}),
    ({"rows": LATER, "strategy": "random", "seed": 7, "filters": "green,gray"}, {"kind": "random"}),
    ({"type": "candidates", "rows": TRAP, "game": "classic", "limit": 2}, {}),
    ({"type": "check", "word": "planet"}, {"legal": True}),
    ({"type": "check", "word": "candy", "rows": ["cecum:GBYBB"], "hard": True}, {"legal": False}),
    ({"type": "review", "rows": FRAME, "hints": [1], "game": "classic"}, {"won": True}),
    ({"type": "review", "rows": ["stern", "aloud"], "answer": "SUSHI"}, {"answer": "sushi"}),
    ({"type": "word", "word": "Cigar", "date": "2026-08-01"}, {"used_before": True}),
    ({"type": "word", "word": "planet", "brief": True}, {"everyday": True, "best_game": []}),
    ({"rows": ["stern:GBBBB", "aloud:BBBYB", "chimp:BYYBB"], "level": 7}, {"next": 5}),
    ({"type": "word", "word": "zzzzz"}, {"code": "bad_word"}),
    ({"type": "review", "rows": FRAME, "answer": "grape"}, {"code": "contradiction"}),
    ({"boards": 2, "rows": ["grape:BBBBB/BGGBG"], "kind": "third"}, {"board": 2}),
    ({"rows": ["salet:BYBYB/BBBBG", "night:BBBBB/GGGGG", "grape:BGGBG/"]}, {"proved": True}),
    ({"type": "check", "word": "crane", "rows": ["grape:BBBBB/BGGBG"]}, {"legal": True}),
    ({"boards": 3, "rows": ["grape:BBBBB/BGGBG"]}, {"code": "bad_row", "board": 3}),
    ({"type": "rank", "word": "adieu", "top": 2, "game": "classic"}, {"among": 12_972}),
    ({"type": "rank", "word": "qqqqq"}, {"code": "bad_word"}),
    ({"rows": ["later:BYBY"]}, {"code": "bad_row"}),
    ({"rows": ["l4ter:BYBYY"]}, {"code": "bad_word"}),
    ({"rows": ["crane:GBBBB", "cloud:BBBBB"]}, {"code": "contradiction"}),
    ({"rows": ["geese:BBYBB"]}, {"code": "impossible_pattern"}),
    ({"rows": FRAME}, {"code": "game_over"}),
    ({"rows": TRAP, "turns": 2}, {"code": "bad_row"}),
    ({"date": "tomorrow"}, {"code": "bad_date"}),
    ({"lang": "ru"}, {"code": "no_words"}),
    ({"lang": "klingon"}, {"code": "unknown_language"}),
    ({"strategy": "entropie"}, {"code": "unknown_strategy"}),
    ({"strategy": "free-letters"}, {"code": "bad_strategy"}),
    ({"pool": "candidates"}, {"code": "bad_request"}),
    ({"type": "candidates", "rows": ["ankle:GGGGB"]}, {"code": "no_candidates"}),
    ({"type": "candidates", "rows": ["clnoe:BBBBB"]}, {"code": "not_accepted", "near": ["clone"]}),
    ({"type": "check", "word": "planet", "rows": LATER}, {"code": "bad_word"}),
    ({"type": "review"}, {"code": "bad_request"}),
    ({"type": "review", "rows": FRAME, "hints": [9]}, {"code": "bad_request"}),
]
_REPEATED_FLAGS = {"rejected": "--reject", "hints": "--hinted"}


def arguments(request):
    """The request as a person would type it."""
    fields = dict(request)
    typed = [fields.pop("type", "hint"), *filter(None, [fields.pop("word", None)])]
    typed += fields.pop("rows", [])
    for name, value in fields.items():
        flag = name.replace("_", "-")
        if name in _REPEATED_FLAGS:
            typed += [f"{_REPEATED_FLAGS[name]}={each}" for each in value]
        elif isinstance(value, bool):
            typed.append(f"--{flag}" if value else f"--no-{flag}")
        else:
            typed.append(f"--{flag}={','.join(value) if isinstance(value, list) else value}")
    return [*typed, "--json"]


def by_command(request, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["hintsmith", *arguments(request)])
    with pytest.raises(SystemExit):
        main()
    return json.loads(capsys.readouterr().out)


def by_library(request):
    fields = dict(request)
    try:
        result = getattr(hintsmith, fields.pop("type", "hint"))(**fields)
    except hintsmith.HintsmithError as error:
        result = error
    return json.loads(reply_json({"candidates": result} if isinstance(result, list) else result))


@pytest.fixture(scope="module")
def by_batch(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HINTSMITH_HOME", str(tmp_path_factory.mktemp("home")))
        lines = [json.dumps(request) for request, _ in TABLE]
        replies = run("hint", "--batch", stdin="\n".join(lines)).stdout.splitlines()
    return dict(zip(lines, map(json.loads, replies), strict=True))


@pytest.mark.parametrize(
    ("asked", "expected"), TABLE, ids=[" ".join(arguments(r)) for r, _ in TABLE]
)
async def test_every_door_gives_the_same_reply(asked, expected, by_batch, monkeypatch, capsys):
    async with listening(0) as port, connect(f"ws://127.0.0.1:{port}/", proxy=None) as socket:
        await socket.send(json.dumps(asked))
        reply = json.loads(await socket.recv())
    assert by_batch[json.dumps(asked)] == reply
    assert by_command(asked, monkeypatch, capsys) == reply
    # The library gives the candidates as a bare list.
    shown = (
        {key: reply[key] for key in ("schema", "candidates")} if "candidates" in reply else reply
    )
    assert by_library(asked) == shown

    assert ("error" in reply) == ("code" in expected)
    for field, value in expected.items():
        found = reply.get("error", reply)[field]
        assert value in found if field == "note" and value else found == value


def test_the_opening_goes_by_either_name():
    for name in ("opening", "opener"):
        assert hintsmith.hint(kind="first", **{name: "moist"}).word == "moist"
        assert hintsmith.solve("frame", "entropy", **{name: ["moist"]}).rows[0].guess == "moist"
