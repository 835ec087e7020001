import sys
from types import SimpleNamespace

import pytest

from hintsmith.errors import HintsmithError, InputError
from hintsmith.sources.corpus import read_corpus


@pytest.fixture
def read(tmp_path):
    def words(text, length=5, encoding="utf-8", **options):
        (tmp_path / "text.txt").write_text(text, encoding)
        return " ".join(read_corpus(tmp_path / "text.txt", length, **options).accepted)

    return words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("“Hello,” she said—HELLO, _world_--again!", "hello world again"),
        ("They weren't well-known; Peter’s mp3ers 12345 stood 'alone'.", "stood alone"),
        ("The ﬁrst sen\xadse of e\N{COMBINING ACUTE ACCENT}cole", "first sense école"),
        ("Мороз и солнце", "мороз"),
        ("an under-\nstand ing world", "world"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_words_of_running_text(read, text, words, encoding):
    assert read(text, encoding=encoding) == words


def test_a_text_without_such_words(read):
    with pytest.raises(InputError, match="no words of 7 letters"):
        read("too short", 7)


def test_a_verb_form_stays_if_it_is_ever_something_else(read, monkeypatch):
    def tag(tokens):
        return [
            (token, "VBZ" if at and tokens[at - 1] == "He" else "NN")
            for at, token in enumerate(tokens)
        ]

    tagger = SimpleNamespace(PerceptronTagger=lambda: SimpleNamespace(tag=tag))
    monkeypatch.setitem(sys.modules, "nltk.tag", tagger)
    assert read("He gives. He walks. Long walks help.", drop_verbs=True) == "walks"


def test_without_nltk(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "nltk.tag", None)
    with pytest.raises(HintsmithError, match=r"hintsmith\[tagger\]"):
        read("He gives.", drop_verbs=True)
