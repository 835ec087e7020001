"""Word lists are found by shape, in whatever way a page spells them out."""

import json
import random

import pytest

from hintsmith.sources.embedded import english_list
from tests.browser.general.adapter import Watched
from tests.browser.general.clones import CYRILLIC, Clone

WORDS = english_list(5).words.tolist()[::20]
ANSWERS = WORDS[::5]
SHUFFLED = random.Random(0).sample(ANSWERS, len(ANSWERS))
OTHERS = [word for word in WORDS if word not in ANSWERS]
MIXED = sorted(WORDS + english_list(4).words.tolist()[::9] + english_list(7).words.tolist()[::50])
FOREIGN = [word[::-1] for word in WORDS[40:]] + WORDS[:40]
RUSSIAN = sorted(a + b + c for a in ("сл", "кн", "во") for b in "оиау" for c in ("во", "га", "ёс"))

SHAPES = {
    "array": json.dumps(WORDS),
    "single quotes and comments": "[// A\n" + "".join(f"'{w}', // ok\n" for w in WORDS) + "]",
    "capitals": json.dumps(WORDS).upper(),
    "JSON in a string": f"JSON.parse({json.dumps(json.dumps(WORDS))})",
    "spaces": f"'{' '.join(WORDS)}'.split(' ')",
    "escaped line ends": json.dumps("\r\n".join(WORDS)),
    "template": "`\n" + "\n".join(WORDS) + "\n`",
    "keys": "{" + ",".join(f"{word}:!0" for word in WORDS) + "}",
    "quoted keys": json.dumps(dict.fromkeys(WORDS, 1.5)),
    "records": json.dumps([{"word": word, "id": 1} for word in WORDS]),
    "unbroken": json.dumps("".join(WORDS)),
    "mixed lengths, some starred out": json.dumps([*MIXED[:99], "*****", "o'er", *MIXED[99:]]),
    "by first letter": json.dumps(
        {a: [w for w in WORDS if w[0] == a] for a in sorted({w[0] for w in WORDS})}
    ),
}


def words_in(browser, script, **traits):
    clone = Clone(html="<script src=/app.js></script>", files={"app.js": script}, **traits)
    return Watched(browser, clone).words()


@pytest.mark.parametrize("shape", SHAPES)
def test_shapes(browser, shape):
    found = words_in(browser, f'const today = "zzzzz", words = {SHAPES[shape]}, next = "qqqqq";')
    assert found == {"accepted": WORDS, "listed": []}


@pytest.mark.parametrize("rest", [WORDS, OTHERS], ids=["within the others", "apart from them"])
def test_the_answers_are_the_shorter_list_and_lose_their_order(browser, rest):
    found = words_in(browser, f"const a = {json.dumps(SHUFFLED)}, b = {json.dumps(rest)}")
    assert found == {"accepted": WORDS, "listed": ANSWERS}


def test_lists_that_overlap_in_part_are_both_kept(browser):
    guesses = sorted(OTHERS + ANSWERS[::3])
    found = words_in(browser, f"const a = {json.dumps(SHUFFLED)}, b = {json.dumps(guesses)}")
    assert found == {"accepted": WORDS, "listed": ANSWERS}


def test_one_list_is_not_split_by_its_order(browser):
    assert words_in(browser, json.dumps(OTHERS + SHUFFLED)) == {"accepted": WORDS, "listed": []}


def test_the_keyboard_picks_the_alphabet_and_folds_what_it_lacks(browser):
    found = words_in(browser, f"const all = {json.dumps([WORDS, RUSSIAN])}", **CYRILLIC)
    assert found["accepted"] == sorted(word.replace("ё", "е") for word in RUSSIAN)


def test_two_languages_are_not_mixed_and_a_played_row_tells_them_apart(browser):
    script = f"<script>const all = {json.dumps([WORDS, FOREIGN])}</script>"
    game = Watched(browser, Clone(html=script))
    assert game.words() is None
    game.play(WORDS[100])
    assert game.words()["accepted"] == WORDS


def test_prose_and_short_lists_are_no_word_list(browser):
    prose = " ".join(MIXED[:150])
    assert words_in(browser, f"const help = '{prose}', few = {json.dumps(WORDS[:7])}") is None


def test_a_data_file_is_read_and_the_day_s_answer_is_not(browser):
    files = {
        "data/en.json": json.dumps({"guesses": OTHERS, "solutions": SHUFFLED}),
        "answer.json": '{"solution": "frame"}',
        "2026-08-01.json": json.dumps({"solution": "frame", "notes": "x" * 5000}),
    }
    game = Watched(browser, Clone(files=files))
    game.page.evaluate(
        "(all) => Promise.all(all.map(async (f) => (await fetch(f)).text()))", [*files]
    )
    game.page.wait_for_function("performance.getEntriesByName(origin + '/data/en.json').length")
    game.tab.requests.clear()
    assert game.words() == {"accepted": WORDS, "listed": ANSWERS}
    assert [each for each in game.tab.requests if ".json" in each] == [
        "https://clone.test/data/en.json"
    ]
