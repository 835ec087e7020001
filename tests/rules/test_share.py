import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hintsmith.errors import InputError
from hintsmith.rules.share import parse_share
from tests.spoiling import spoilt
from tests.support import cases

GRID = "⬛🟨⬛🟨🟨\n🟩🟩🟩🟩🟩"


@pytest.mark.parametrize("case", cases("share"))
def test_share_cases(case):
    share = parse_share(case["input"]["text"])
    found = {
        "number": share.number,
        "won": share.won,
        "hard": share.hard,
        "patterns": list(share.patterns),
        "guesses": [guess.lower() for guess in share.guesses],
    }
    assert found == {"guesses": []} | case["expected"]


@pytest.mark.parametrize("case", cases("share", "files"))
def test_published_forms(case):
    share = parse_share(case["input"]["text"])
    assert (share.number, share.guesses) == (1729, ())
    assert share.patterns == ("BYYBG", "BYBYG", "GGGGG")
    assert share.hard == case["expected"].get("hard", False)


CONNECTIONS = "Connections\nPuzzle #1007\n🟨🟨🟨🟨\n🟩🟦🟩🟩\n🟩🟩🟩🟩\n🟪🟪🟪🟪"


@pytest.mark.parametrize(
    "text",
    [
        f"{CONNECTIONS}\n\nWordle 9 2/6*\n{GRID}",
        f"{CONNECTIONS}\n\n2/6*\n{GRID}",
        f"#Worldle #12 3/6 (100%)\n🟩🟩⬛⬛⬛➡️\n🟩🟩🟩🟩🟩🎉\nWordle 9 2/6*\n{GRID}",
        f"Wordle 9 2/6*\n{GRID}\nnerdlegame 5 2/6\n🟪⬛⬛⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩🟩🟩🟩",
        f"Wordle 9 2/6*\n{GRID}\nDaily Quordle\n🟨⬜⬜⬜⬜ ⬜⬜🟩⬜⬜",
        f"3/4/26, 8:15 - Sam: got 1/2 of it\n[3/4, 8:16] Sam: 2/6 *\n{GRID}",
        f"Wordle 9 2/6* {GRID} {CONNECTIONS}".replace("\n", " "),
        f"**Wordle 9 2/6***\n{GRID}",
        "Wordle \u200e9 2/6\u00a0*\n⬛🟨⬛🟨🟨 47 words left\n🟩🟩🟩🟩🟩 Skill 88/99",
        f"Wordle 9 2/6\\*\n\n{GRID.replace(chr(10), chr(10) * 2)}\nSkill 88/99\nLuck 52/99",
    ],
)
def test_talk_and_other_games_are_passed_over(text):
    share = parse_share(text)
    assert (share.patterns, share.turns, share.hard) == (("BYBYY", "GGGGG"), 6, True)
    assert share.guesses == ()


@pytest.mark.parametrize(("last", "guesses"), [("FRAME", ("LATER", "FRAME")), ("GREAT", ())])
def test_a_word_below_is_the_answer_only_if_it_gives_the_colours(last, guesses):
    text = f"Wordle 9 2/6 8:15 *sigh*\n⬛🟨⬛🟨🟨 LATER\n47 left\n🟩🟩🟩🟩🟩\n\n{last}"
    share = parse_share(text)
    assert (share.guesses, share.turns, share.hard) == (guesses, 6, False)


@pytest.mark.parametrize(
    ("below", "guesses"),
    [
        ("Quite tough today", ""),
        ("[14/03/2026, 08:15] Sarah: slate clone ankle", "slate clone ankle"),
        ("Sarah\nslate; clone; ankle\nGreat", "slate clone ankle"),
        ("slate clown ankle", "slate clown ankle"),  # a slip, which the review will name
    ],
)
def test_the_colours_tell_words_from_talk(below, guesses):
    share = parse_share(f"**Wordle 9 3/6**\n⬛🟨🟨⬛🟩\n⬛🟨⬛🟨🟩\n🟩🟩🟩🟩🟩\n{below}")
    assert (share.guesses, share.hard) == (tuple(guesses.split()), False)


@pytest.mark.parametrize(
    "above", ["later frame\n", "Great start\nLATER\nFRAME\n\n", "later, frame "]
)
def test_words_above_are_read(above):
    guesses = parse_share(f"{above}Wordle 9 2/6\n{GRID}").guesses
    assert " ".join(guesses).lower() == "later frame"


@pytest.mark.parametrize(
    ("after", "guesses"),
    [("\nSam: lucky", ()), ("\nlucky", ()), (" Lucky!", ()), (" ||FRAME||", ("FRAME",))],
)
def test_a_cheer_is_no_guess(after, guesses):
    assert parse_share(f"Wordle 9 1/6\n🟩🟩🟩🟩🟩{after}").guesses == guesses


def test_a_lost_game_s_words_among_talk_and_stray_squares():
    words = ("later", "brave", "crave", "frame", "drape", "grace")
    grid = "⬛🟨⬛🟨🟨\n" + "⬛🟩🟩⬛🟩\n" * 3 + "🟨🟩🟩⬛🟩\n🟩🟩🟩⬛🟩"
    text = f"[8:15] Sarah: Wordle 9 X/6\n{grid}\n[8:16] Bo: 🟨🟨⬛🟩🟩\nTough\n{' '.join(words)}"
    assert (parse_share(text).guesses, parse_share(text).answer) == (words, None)
    assert parse_share(f"{text}\nAnswer: GRADE").answer == "GRADE"


def test_a_chat_s_date_is_no_score():
    assert parse_share(f"[3/4 8:15] Sam:\n{GRID}").turns is None


def test_the_number_gives_the_date():
    assert parse_share(f"Wordle 1,778 2/6\n{GRID}").date == datetime.date(2026, 5, 2)


def test_rows_that_lost_their_line_breaks():
    assert parse_share(f"Wordle 9 2/6 {GRID}".replace("\n", " ")).patterns == ("BYBYY", "GGGGG")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Wordle 9 2/6", "no rows"),
        (f"Wordle 9 3/6\n{GRID}", "says 3 rows but has 2"),
        (f"Wordle 9 2/6\n{GRID}\nWordle 10 2/6\n{GRID}", "one whole game"),
        ("🟩" * 12, "3 to 11 squares"),
        ("🟩" * 10**6, "too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_share_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_share(text)


_PIECES = ["Wordle ", "1,234", "99999", " 2/6", "X/0", "*", "\n", " ", "crane", "٣", *"⬛🟨🟩🟧🟦"]


@given(st.text() | spoilt([GRID, f"Wordle 1,234 2/6*\n\n{GRID}\nlater frame"], _PIECES))
def test_any_text_gives_a_share_or_a_clear_error(text):
    try:
        share = parse_share(text)
    except InputError as error:
        assert error.code == "bad_share"  # noqa: PT017
    else:
        assert set("".join(share.patterns)) <= set("GYB")
        assert (share.date is None) == (share.number is None)
