import base64
import json
import unicodedata
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hintsmith
from hintsmith.errors import InputError
from hintsmith.limits import MAX_ENTRIES, MAX_FILE_BYTES
from hintsmith.rules.tiles import is_letters
from hintsmith.sources.tables.words import parse_words, read_words
from tests.spoiling import spoilt
from tests.support import cases, reference, run

WORDS = ["crane", "slate", "trace"]
COUNTS = {"crane": 1200, "slate": 30, "trace": 5}


def parse(text):
    return parse_words(text.encode(), "list.txt")


def playable(content, **options):
    words = parse_words(content, "list.txt")
    return sorted(each.word for each in hintsmith.candidates(words=words, **options))


@pytest.mark.parametrize("case", cases("wordlist_file"))
def test_cases(case):
    content, expected = base64.b64decode(case["input"]["base64"]), case["expected"]
    if "words" in expected:
        assert playable(content) == expected["words"]
        return
    with pytest.raises(InputError) as raised:
        playable(content)
    assert (raised.value.code, raised.value.details["line"]) == tuple(expected.values())


@pytest.mark.parametrize("case", cases("wordlist_text", "files"))
def test_published_forms(case):
    if "words" in case["expected"]:
        assert list(parse(case["input"]["text"]).accepted) == case["expected"]["words"]
        return
    with pytest.raises(InputError) as raised:
        parse(case["input"]["text"])
    assert raised.value.code == case["expected"]["error"]


@pytest.mark.parametrize(
    "text",
    [
        "word,used\ncrane,FALSE\nslate,FALSE\ntrace,FALSE",
        "crane,TRUE\nslate,FALSE\ntrace,FALSE",
        "Wort;benutzt\ncrane;yes\nslate;no\ntrace;yes",
        "used\tword\nFALSE\tcrane\nFALSE\tslate\nTRUE\ttrace",
        "word,common\ncrane,1\nslate,0\ntrace,1",
        "crane,x\nslate,\ntrace,x",
        '{"crane": true, "slate": false, "trace": false}',
        '[["crane", true], ["slate", false], ["trace", false]]',
        '{"crane": {"pos": "nouns"}, "slate": {"pos": "nouns"}, "trace": {"pos": "nouns"}}',
        '[["crane", "nouns"], ["slate", "nouns"], ["trace", "nouns"]]',
        '{"5": ["crane", "slate", "trace"]}',
        'const words = "crane slate trace".split(" ");',
        '__all__ = ["words"]\nwords = """\ncrane\nslate\ntrace\n""".strip().split()',
        "[first]\ncrane\nslate\n\n[other]\ntrace",
        "- [x] crane\n- [ ] slate\n- [x] trace",
        "**crane**\n**slate**\n**trace**",
        "3\ncrane/S po:noun\nslate po:noun\ntrace",
        "crane/DSMG\nslate\ntrace/MS",
        "3\ncrane/12,7\tpo:noun\nslate\tpo:noun\ntrace/ab",
        "const fs = require('fs');\nconst words = ['crane', /* first */ 'slate', 'trace'];\n"
        "export function count(other) { return words.length; }",
        "import {Word} from './w'\nexport const words: Word[] = [`crane`, `slate`, `trace`]",
        '"""These words."""\nWORDS = (\n    "crane",  # first\n    "slate",\n    "trace",\n)',
        'package words\nvar Valid = []string{"crane", "slate", "trace"}',
        'module.exports = new Set(["crane", "slate", "tr\\u0061ce"])',
        'pub const WORDS: [&str; 3] = ["crane", "slate", "trace"];',
    ],
)
def test_flags_codes_and_names_are_no_words(text):
    words = parse(text)
    assert (list(words.accepted), words.frequencies) == (WORDS, None)


@pytest.mark.parametrize(
    "text",
    [
        'const first = ["crane"];\nconst other = ["slate"];',
        "first = 'crane,slate'.split(',')\nother = 'trace,lemon'.split(',')",
        "FIRST = ['crane']\n\nOTHER = {'slate', 'trace'}",
        "export default {first: ['crane'], other: ['slate']}",
        'export const first: string[] = ["crane"]\nexport const other: string[] = ["slate"]',
    ],
)
def test_two_lists_in_a_script_are_named_and_not_merged(text):
    with pytest.raises(InputError, match=r"(?i)several lists, such as 'first' and 'other'"):
        parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "crane\nslate\ntrace",
        "crane\rslate\rtrace\r",
        "\n\n crane \n\n\tslate\u00a0\ntrace\u200b\n\n",
        "crane\nslate\ncrane\ntrace\n",
        "# every other thing\ncrane # first\n// these those\nslate\n; three words\ntrace\n",
        "/* these\nthose */\ncrane\nslate\ntrace",
        "crane,slate,trace",
        "crane, slate, trace.",
        "crane;slate;\ntrace;\n",
        "crane slate trace",
        "crane slate\ntrace",
        "crane\tslate\ttrace",
        '"crane"\n"slate"\n"trace"',
        "crane,,\nslate,,\n,,\ntrace,,",
        "- crane\n- slate\n- trace",
        "1) crane\n2) slate\n3) trace",
        '["crane", "slate", "trace"]',
        '// mine\n[\n "crane",\n "slate",\n "trace",\n]',
        '{"words": ["crane", "slate", "trace"]}',
        '[{"word": "crane"}, {"word": "slate"}, {"word": "trace"}]',
        "['crane', 'slate', 'trace']",
        '```json\n["crane", "slate", "trace"]\n```',
        'export const WORDS = [\n  "crane",\n  "slate",\n  "trace",\n];',
    ],
)
def test_layout_needs_no_note(text):
    words = parse(text)
    assert (list(words.accepted), words.frequencies, words.notes) == (WORDS, None, ())


@pytest.mark.parametrize("body", ["\n".join(WORDS), " ".join(WORDS), ", ".join(WORDS)])
@pytest.mark.parametrize(
    "title",
    [
        "word",
        "words",
        "Words",
        "WORDS",
        "Answers",
        "Guess",
        "My Wordle list",
        "my word list",
        "Five-letter words",
        "Great Words",
        "5 letter words, sorted",
        "Wordle answers 2024",
        "Words:",
        "Author: Smith",
        "Fruit\n=====",
        "Daily puzzle\nExported 2026-08-01\n\nword",
    ],
)
def test_a_title_is_left_out_and_named(title, body):
    words = parse(f"{title}\n{body}\n")
    assert (list(words.accepted), words.frequencies) == (WORDS, None)
    assert f"{title.splitlines()[0]!r} (line 1)" in words.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "words\nwordy\nworks",
        "guess\ncrane\nslate",
        "title\ncrane\nslate",
        "Crane\nslate\ntrace",
        "cat\ncrane\nslate",
        "guess,count\ncrane,slate",
        "crane words\nslate trace",
        "cat horse be\ncrane at elephant",
        "crane slate cat\ntrace adieu audio",
    ],
)
def test_a_first_word_is_not_taken_for_a_title(text):
    assert list(parse(text).accepted) == text.replace(",", " ").split()


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("crane\nice cream\nslate\ntrace", "'ice cream' (line 2)"),
        ("crane, slate, ice cream, trace", "'ice cream' (line 1)"),
        ("crane\ndon't\nslate\ntrace\nx-ray", '"don\'t" (line 2) and 1 more'),
        ("crane\nslate\ntrace\nTotal: 3 words", "'Total: 3 words' (line 4)"),
        ("Answers: crane, slate, trace", "'Answers:' (line 1)"),
        ('["crane", 7, "slate", true, "trace"]', "'7' (entry 2) and 1 more"),
        ("valid words\ncrane\nslate\ntrace", "'valid words' (line 1)"),
        ("crane - a large heron\nslate - a rock\ntrace - small bit", "column 2"),
        ("crane\ta large heron\nslate\ta rock\ntrace\tsmall bit", "column 2"),
        ("1. crane\n2. slate\n3. trace", "column 1"),
        ("rank,word\n1,crane\n5,slate\n9,trace", "column 'rank'"),
        ('word,meaning\ncrane,heron\nslate,a rock\ntrace,"a\nsmall, faint"', "column 'meaning'"),
        ("date,answer\n2021-06-19,crane\n2021-06-20,slate\n2021-06-21,trace", "column 'date'"),
    ],
)
def test_nothing_is_dropped_silently(text, named):
    words = parse(text)
    assert (list(words.accepted), words.frequencies) == (WORDS, None)
    assert named in " ".join(words.notes)


@pytest.mark.parametrize(
    "text",
    [
        "crane,1200\nslate,30\ntrace,5",
        "word,count\ncrane,1200\nslate,30\ntrace,5",
        "words,count\ncrane,1200\nslate,30\ntrace,5",
        "Wort;Menge\ncrane;1.200,0\nslate;30\ntrace;5,0",
        'sep=,\n"Word","Word Frequency"\n"crane","1,200"\n"slate","30"\n"trace","5"',
        "Word counts, 2024\n\nrank\tword\tfreq\n1\tcrane\t1 200\n2\tslate\t30\n3\ttrace\t5",
        ",word,frequency\n0,crane,1.2e3\n1,slate,30\n2,trace,5",
        "   1200 crane\n     30 slate\n      5 trace",
        "crane 1,200\nslate 30\ntrace 5",
        "crane: 1200\nslate: 30\ntrace: 5",
        "crane,noun,1000\ncrane,verb,200\nslate,noun,30\ntrace,noun,5\ntrace,noun,5",
        "word,count\ncrane,1200\nword,count\nslate,30\ntrace,5\nTotal,1235",
        "| word | count |\n|---|---|\n| crane | 1200 |\n| slate | 30 |\n| trace | 5 |",
        json.dumps(COUNTS),
        json.dumps(list(COUNTS.items())),
        "\n".join(json.dumps({"word": word, "n": count}) for word, count in COUNTS.items()),
    ],
)
def test_frequencies(text):
    words = parse(text)
    assert (list(words.accepted), words.frequencies) == (WORDS, COUNTS)


def test_frequencies_are_the_odds():
    found = hintsmith.candidates(words=parse("word,freq\ncrane,25%\nCRANE,25%\nslate,75%"))
    assert {each.word: each.chance for each in found} == pytest.approx(
        {"crane": 0.25, "slate": 0.75}
    )


def test_a_word_without_a_frequency_stays():
    words = parse("crane\nslate,30\ntrace,5\ntotal,7\nadieu,n/a")
    assert words.accepted == (*WORDS, "total", "adieu")
    assert "no frequency for 2 words" in words.notes[0]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("crane;999\nslate;1.234", 2, "could be 1.234 or 1234"),
        ("word,count\ncrane,12\nslate,1,234", 3, "more than the 2 cells"),
        ("word,count\ncrane,12\nslate,many", 3, "'many' is not a number"),
        ("crane,-3.5\nslate,-2", 1, "negative"),
        ("crane,12,7\nslate,3,9", 1, "column 2 or column 3"),
        ("crane,slate,3\ntrace,adieu,9", 1, "which column holds the words"),
        ("crane,1\nslate,2\ntrace,3\nadieu,4\naudio,5", 1, "ranks or frequencies"),
        ('word,count\ncrane,1\n"slate,2\ntrace,7', 3, "never closed"),
        ("crane\n/* old\nslate", 2, "never closed"),
        ('\n{"words":\n["crane", "sla', 2, "may be cut off"),
    ],
)
def test_an_ambiguous_file_names_the_cause_and_line(text, line, cause):
    with pytest.raises(InputError, match=f"list.txt, line {line}: .*{cause}"):
        parse(text)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "no_words"),
        (b"word,frequency\n", "no_words"),
        (b"# nothing\n123\n", "no_words"),
        (b'{"answers": ["crane"], "guesses": ["slate"]}', "ambiguous_file"),
        (b'{"crane": "heron", "slate": "stone"}', "ambiguous_file"),
        (b"[" * 100_000, "bad_file"),
        (b"PK\x03\x04", "bad_file"),
        (b"a" * (MAX_FILE_BYTES + 1), "too_large"),
        (b"ab\n" * (MAX_ENTRIES + 1), "too_large"),
        (b"a," * (MAX_ENTRIES + 1), "too_large"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_refusals(content, code):
    with pytest.raises(InputError) as raised:
        parse_words(content, "list.txt")
    assert raised.value.code == code


def test_capitals_accents_and_lengths_give_the_clean_game():
    messy = unicodedata.normalize("NFD", "KÄFIG\nKönig\nkäfig\nHaus\nStraßen\n")
    assert playable(messy.encode("utf-16")) == ["käfig", "könig"]


@pytest.mark.parametrize("name", ["nyt-accepted.txt", "classic-answers.txt", "brown-3890.txt"])
def test_real_lists_are_read_whole(name):
    words = read_words(reference(name))
    assert list(words.accepted) == reference(name).read_text().split()


@pytest.mark.parametrize("head", ["My word list\n", "word,count\n" + "crane,7\n" * 300])
def test_a_long_tail_of_bare_words_is_read_whole(head):
    words = ["".join(letters) for letters in product("abcdef", repeat=5)]
    found = parse(head + "\n".join(words))
    assert [word for word in found.accepted if word != "crane"] == words
    assert len(found.notes) == 1


def test_the_command_reports_on_standard_error(tmp_path):
    (tmp_path / "all.txt").write_text("My word list\ncrane\nslate\ntrace\ncat\n")
    (tmp_path / "some.csv").write_text("word;count\nslate;1\ntrace;9\n", encoding="utf-16")
    done = run("candidates", "--words", "all.txt", "--answers", "some.csv", cwd=tmp_path)
    assert done.stdout == "trace\nslate\n"
    assert "'My word list' (line 1)" in done.stderr
    assert "'cat'" in done.stderr


@given(
    st.lists(st.text("abcdeéñж", min_size=3, max_size=7), min_size=1, max_size=30, unique=True),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n", ",", ", ", ";", " ", "\t", ",\n", " # note\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
    st.sampled_from(["NFC", "NFD"]),
)
def test_any_saving_gives_the_same_words(words, separator, encoding, form):
    text = unicodedata.normalize(form, separator.join(words))
    found = parse_words(text.encode(encoding), "list.txt").accepted
    assert [unicodedata.normalize("NFC", word) for word in found] == words


@given(
    st.dictionaries(st.text("abcde", min_size=5, max_size=5), st.integers(1, 10**9), min_size=1),
    st.sampled_from(",;\t|"),
    st.booleans(),
)
def test_any_table_gives_the_same_frequencies(counts, separator, word_first):
    rows = [("word", "count"), *counts.items()]
    text = "\n".join(separator.join(map(str, row if word_first else row[::-1])) for row in rows)
    assert parse(text).frequencies == counts


PIECES = [
    *",;\t|:= \n\n\n\"'[]{}#-.%",
    "crane",
    "word",
    "count",
    "1",
    "1e999",
    "0,5",
    "é",
    "/*",
    "²",
]
SOUND = ["crane\nslate\n", "word,count\ncrane,12\nslate,3", '{"crane": 12, "slate": 3}']


@given(st.binary() | spoilt(SOUND, PIECES).map(str.encode))
def test_any_bytes_give_words_or_a_message(content):
    try:
        words = parse_words(content, "list.txt").accepted
    except InputError:
        return
    assert words
    assert all(map(is_letters, words))


def test_rich_text_is_not_taken_for_words():
    with pytest.raises(InputError, match="rich text"):
        parse(r"{\rtf1\ansi crane slate}")


def test_a_long_run_of_marks_is_never_sorted_whole(monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def watched(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    words = ["crane", "a" + "\u0301\u0323" * 5000]
    assert parse(f"word,count\n{words[0]},1\n{words[1]},2").accepted[0] == "crane"
    assert [each.word for each in hintsmith.candidates(words=words)] == ["crane"]
    assert max(lengths) < 200
