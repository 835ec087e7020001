import re

import pytest

import hintsmith
from hintsmith.coach.nudge import nudge_at
from hintsmith.protocol.replies import reply_json
from tests import plain
from tests.support import cases

_PLACE = r"(\d+)(?:st|nd|rd|th)|last"


def ladder(position):
    rungs = [nudge_at(position, 1)]
    while rungs[-1].next:
        rungs.append(nudge_at(position, rungs[-1].next))
    return rungs


def holds(text, position):
    """Whether a nudge is true, read back from its sentence and tried on the words one by one."""
    words, rows = position.lexicon.words, position.board.rows
    fitting = [words[index].upper() for index in position.candidates]
    likely = [words[index].upper() for index in position.likely]
    focus = likely or fitting
    about = likely if "likely word" in text else fitting
    assert about
    place = re.search(rf"(?:is|be) (?:{_PLACE})\.", text)
    at = place and (int(place[1]) - 1 if place[1] else -1)
    letters = re.findall(r"\b[^\W\d_a-z]\b", text.partition(" ")[2])
    if text.startswith("Possible answers"):
        counts = {
            kind: int(n.replace(",", "")) for n, kind in re.findall(r"(\d[\d,]*) (\w+)", text)
        }
        return (counts.get("likely", 0), sum(counts.values())) == (len(likely), len(fitting))
    if place:
        return all(word[at] == letters[0] for word in about)
    if text.startswith("The letter"):
        return all(letters[0] in word for word in about)
    if text.startswith("Another"):
        shown = max(
            sum(g.upper() == letters[0] and m != "B" for g, m in zip(*row, strict=True))
            for row in rows
        )
        return all(word.count(letters[0]) > shown for word in about)
    if "more than once" in text:
        return all(len(set(word)) < len(word) for word in about)
    if "to test" in text:
        untried = not position.board.tried & {letter.lower() for letter in letters}
        return (
            letters
            and untried
            and all(0 < sum(each in w for w in focus) < len(focus) for each in letters)
        )
    if text.startswith("Vowels"):
        shape = " ".join("V" if letter in "AEIOU" else "C" for letter in about[0])
        return len(about) == 1 and f": {shape} (" in text
    word = re.search(r"\b[^\W\d_a-z]{2,}\b", text)[0]
    if "cannot be the answer" in text:
        legal = not position.board.hard or plain.legal_in_hard_mode(word.lower(), rows)
        splits = len({plain.colour(word, other) for other in focus}) > 1
        return legal and splits and not plain.fits(word.lower(), rows)
    return about == [word] if "is the only" in text else word in fitting


@pytest.mark.parametrize(
    ("boards", "options"),
    [
        (150, {"date": "2026-08-01"}),
        (50, {"date": None, "hard": True}),
        (50, {"game": "classic"}),
        (25, {"length": 7}),
        (25, {"game": "pokemon"}),
    ],
)
def test_every_nudge_is_true_and_only_the_last_names_the_answer(boards, options):
    for answer, position in plain.real_boards(boards, seed=6, **options):
        *early, last = ladder(position)
        for rung in (*early, last):
            assert holds(rung.text, position), (rung.text, position.board.rows)
        assert last.spoiler
        for rung in early:
            assert not rung.spoiler
            assert answer not in re.findall(r"\w+", f"{rung.text} {rung.word}".lower())


@pytest.mark.parametrize("case", cases("no_spoiler"))
def test_no_spoiler_case(case):
    for level in range(1, 5):
        nudge = hintsmith.nudge(case["input"]["rows"], level)
        assert nudge.remaining.likely == case["expected"]["likely_count"]
        for word in case["expected"]["output_must_not_contain"]:
            assert word not in reply_json(nudge).lower()


def test_a_yellow_with_one_place_left():
    nudge = hintsmith.nudge(["ethic:YBBBB", "mewed:BYBBB", "speck:BBYBB"], 2)
    assert nudge.text == "The E can only be last."


def test_nothing_is_worth_testing_on_the_last_turn():
    rows = ["siren:BBBBB", "cloud:YBBBB", "bawdy:BGBBB", "catch:BGGGG"]
    assert hintsmith.nudge(rows, 3, game="classic").level == 3
    assert hintsmith.nudge(rows, 2, game="classic", turns=5).level == 5


def test_a_level_out_of_range_is_refused():
    with pytest.raises(hintsmith.InputError, match="1 to 5"):
        hintsmith.nudge([], 6)
