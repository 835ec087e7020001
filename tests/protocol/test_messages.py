import base64
import datetime
import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hintsmith
from hintsmith.answer.job import reply_to
from hintsmith.protocol.request import TYPES, Environment
from hintsmith.protocol.words import digest_of

WORDS = ["apple", "berry", "lemon", "mango", "melon", "peach"]


@pytest.fixture
def ask():
    environment = Environment(datetime.date.today, time.monotonic)

    def reply(request):
        message = request if isinstance(request, str | bytes) else json.dumps(request)
        return json.loads(reply_to(message, environment))

    return reply


def test_the_reply_is_the_librarys_with_the_id(ask):
    request = {"rows": [["later", "BYBYY"]], "game": "classic"}
    reply = ask({"schema": 1, "id": "a", "type": "hint", **request})
    best = hintsmith.hint(**request)
    assert (reply["schema"], reply["id"], reply["kind"]) == (1, "a", "best")
    assert (reply["word"], reply["expected_guesses"]) == (best.word, best.expected_guesses)


def test_a_list_travels_once_and_is_really_used(ask):
    named = {"digest": digest_of(WORDS, ["mango"])}
    assert ask({"kind": "first", "words": named})["error"]["code"] == "unknown_words"
    carried = {**named, "accepted": WORDS, "listed": ["mango"]}
    assert ask({"kind": "first", "words": carried})["word"] == "mango"
    assert ask({"kind": "first", "words": named})["word"] == "mango"


def test_a_list_cannot_take_anothers_digest(ask):
    reply = ask({"words": {"digest": digest_of(WORDS, []), "accepted": WORDS[1:]}})
    assert "digest" in reply["error"]["message"]


@pytest.mark.parametrize(
    ("request_", "code", "cause"),
    [
        ("{", "bad_request", "cannot be read"),
        ("[]", "bad_request", "JSON object"),
        (b'{"kind": "\xff"}', "bad_request", "cannot be read"),
        ("[" * 100_000, "bad_request", "nested too deeply"),
        (" " * (4 * 2**20 + 1), "too_large", "4 MiB"),
        ({"schema": 2}, "unsupported_schema", "Update the helper"),
        ({"type": "shell"}, "unknown_type", "'shell'"),
        ({"kind": "fourth"}, "unknown_kind", "'fourth'"),
        ({"effort": "max"}, "bad_request", "'max'"),
        ({"timeout": -1}, "bad_request", "seconds"),
        ({"type": "check"}, "bad_request", "`word`"),
        ({"type": "check", "word": "crane", "kind": "first"}, "bad_request", "kind"),
        ({"hard": "yes"}, "bad_request", "hard"),
        ({"answers": "list.txt"}, "bad_request", "answers"),
        ({"words": "list.txt"}, "bad_request", "words"),
        ({"date": "tomorrow"}, "bad_date", "'tomorrow'"),
        ({"turns": 21}, "bad_request", "1 to 20"),
        ({"rows": [["crane", "GBBBB"], ["cloud", "BBBBB"]]}, "contradiction", "Rows 1 and 2"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_names_its_cause(ask, request_, code, cause):
    error = ask(request_)["error"]
    assert error["code"] == code
    assert cause in error["message"]


def test_requests_name_registered_strategies_only(ask, tmp_path, monkeypatch):
    plugin = tmp_path / "planted.py"
    plugin.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\npick = lambda turn: 'crane'\n")
    (tmp_path / "tree.json").write_text("{}")
    monkeypatch.syspath_prepend(tmp_path)
    for strategy in ("planted:pick", f"{plugin}:pick", str(tmp_path / "tree.json")):
        assert ask({"strategy": strategy})["error"]["code"] == "unknown_strategy"
    assert ask({"strategy": "tree", "tree": str(plugin)})["error"]["code"] == "bad_request"
    assert not (tmp_path / "ran").exists()
    assert ask({"strategy": "entropy", "rows": ["later:BYBYY"]})["kind"] == "entropy"


def test_a_word_file_comes_back_as_a_list(ask):
    content = "word,count\r\nMelon,30\r\nlemon,10\r\nfig,5\r\n".encode("utf-16")
    reply = ask({"type": "wordfile", "base64": base64.b64encode(content).decode()})
    words = {"accepted": reply["accepted"], "listed": [], "weights": reply["weights"]}
    left = ask({"type": "candidates", "words": {"digest": digest_of(**words), **words}})
    assert [(c["word"], c["chance"]) for c in left["candidates"]] == [
        ("melon", 0.75),
        ("lemon", 0.25),
    ]
    assert any("'fig'" in note for note in reply["notes"])


def test_the_practice_answer_is_told_only_at_the_end(ask):
    words = {"digest": digest_of(WORDS, ["melon"]), "accepted": WORDS, "listed": ["melon"]}

    def play(*guesses, **options):
        return ask({"type": "practice", "seed": "1", "words": words, "guesses": guesses, **options})

    assert "melon" not in json.dumps(play("lemon"))
    assert play("lemon")["rows"] == [["lemon", "YGYGG"]]
    assert play("lemon", turns=1)["answer"] == "melon"
    assert play("lemon", "melon")["won"]
    assert play("lemon", "apple", hard=True)["error"]["code"] == "hard_mode"
    assert play("grape")["error"]["code"] == "not_accepted"


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)
_ROWS = [(word, hintsmith.pattern(word, "melon")) for word in WORDS] + [("lemon", "GGGBB")]
_FILES = st.sampled_from([b"lemon, melon", b"2026-03-14,ankle", b"2026-03-14,slate ankle"])
_PLAUSIBLE = {
    "rows": st.lists(st.sampled_from(_ROWS), max_size=3, unique=True),
    "kind": st.sampled_from(["first", "second", "third", "best", "nudge"]),
    "word": st.sampled_from(WORDS),
    "guesses": st.lists(st.sampled_from(WORDS)),
    "rejected": st.lists(st.sampled_from(WORDS)),
    "opening": st.lists(st.sampled_from(WORDS)),
    "strategy": st.sampled_from(["entropy", "tree", "free-letters", "random", "fixed"]),
    "lang": st.sampled_from(["en", "tr", "ru"]),
    "game": st.sampled_from(["nyt", "classic", "pokemon"]),
    "date": st.dates().map(str),
    "base64": (_FILES | st.binary()).map(lambda content: base64.b64encode(content).decode()),
    "seed": st.text(max_size=3),
    "hints": st.lists(st.integers(0, 3)),
    **dict.fromkeys(("hard", "past_answers", "lists"), st.booleans()),
    **dict.fromkeys(("turns", "level", "limit", "length"), st.integers(0, 7)),
}


@st.composite
def requests(draw):
    """Mostly well-formed, so that they get past the first check, with at most one wild field."""
    name = draw(st.sampled_from(sorted(TYPES)))
    fields = ("schema", "id", *TYPES[name])
    needed = {f: _PLAUSIBLE[f] for f in ("word", "seed", "base64") if f in fields}
    others = {f: _PLAUSIBLE[f] for f in fields if f in _PLAUSIBLE and f not in needed}
    request = {"type": name, **draw(st.fixed_dictionaries(needed, optional=others))}
    if "words" in fields:
        accepted = draw(st.lists(st.text(max_size=6), max_size=2)) + WORDS
        request["words"] = {"digest": digest_of(accepted, []), "accepted": accepted}
    return request | draw(st.dictionaries(st.sampled_from(fields), _JSON, max_size=1))


@settings(max_examples=300)
@given(requests())
def test_no_request_makes_the_helper_fail(ask, request_):
    reply = ask(request_)
    assert reply["schema"] == 1
    assert reply.get("error", {}).get("code") != "internal"


@given(st.text() | st.binary())
def test_noise_is_a_bad_request(ask, message):
    assert ask(message)["error"]["code"] == "bad_request"
