import datetime

import pytest

from hintsmith.errors import InputError
from hintsmith.rules.share import parse_share
from tests import plain

WORDS = [
    "slate",
    "round",
    "frame",
    "night",
    "spoon",
    "cloud",
    "brick",
    "jumpy",
    "vixen",
    "waltz",
    "ghost",
    "dwarf",
    "quick",
]
KEYCAPS = [*(f"{n}\ufe0f\u20e3" for n in range(1, 10)), *"🔟🕚🕛🕐"]
SQUARES = str.maketrans("GYB", "🟩🟨⬜")


def played(answers, turns):
    """The words, and each board's patterns as far as the one that solves it."""
    ends = [WORDS.index(answer) + 1 if answer in WORDS else turns for answer in answers]
    boards = [
        [plain.colour(w, a) for w in WORDS[:end]] for a, end in zip(answers, ends, strict=True)
    ]
    return WORDS[: max(ends)], boards


def rows_of(boards):
    turns = range(max(map(len, boards)))
    return tuple("/".join("".join(board[at : at + 1]) for board in boards) for at in turns)


def scores(boards):
    marks = [KEYCAPS[len(board) - 1] if board[-1] == "GGGGG" else "🟥" for board in boards]
    return "\n".join(left + right for left, right in zip(marks[::2], marks[1::2], strict=True))


def squares(boards):
    bands = []
    for pair in zip(boards[::2], boards[1::2], strict=True):
        height = max(map(len, pair))
        sides = [[row.translate(SQUARES) for row in side] + ["⬛" * 5] * height for side in pair]
        bands.append("\n".join(f"{sides[0][at]} {sides[1][at]}" for at in range(height)))
    return "\n\n".join(bands)


@pytest.mark.parametrize("spacing", ["\n", "\n\n", " "])
@pytest.mark.parametrize(
    ("heading", "answers"),
    [
        ("Daily Dordle 0597 3&5/7", "frame spoon"),
        ("Daily Dordle #0597 X&2/7", "melon round"),
        ("🙂 Daily Quordle 1500", "frame spoon night cloud"),
        ("Daily Quordle #12", "melon spoon night lemon"),
        ("Daily Octordle #83", "night dwarf waltz ghost spoon cloud jumpy quick"),
    ],
)
def test_squares_give_each_board_s_colours(heading, answers, spacing):
    words, boards = played(answers.split(), len(answers.split()) + 5)
    keycaps = "" if "Dordle" in heading else scores(boards)
    text = f"{heading}\n{keycaps}\nquordle.com\n{squares(boards)}".replace("\n", spacing)
    share = parse_share(f"{text}\nGreat match\n{' '.join(words)}")
    assert (share.patterns, share.boards) == (rows_of(boards), len(boards))
    assert (share.guesses, share.won) == (tuple(words), "melon" not in answers)


def test_scores_alone_get_their_colours_from_the_words():
    words, boards = played(["night", "waltz", "ghost", "spoon", *WORDS[5:9]], 13)
    text = f"Daily Octordle #1349\n{scores(boards)}\nScore: 60"
    assert parse_share(text, words).patterns == rows_of(boards)
    assert parse_share(f"{' '.join(words)}\n{text}").patterns == rows_of(boards)
    with pytest.raises(InputError, match="give its 11 words"):
        parse_share(text, words[:-1])
    with pytest.raises(InputError, match="a board not solved"):
        parse_share(text.replace(KEYCAPS[3], "🟥"), words)


def test_beside_a_wordle_the_number_of_boards_chooses():
    _, boards = played(["frame", "spoon", "night", "cloud"], 9)
    text = f"Daily Quordle 1500\n{squares(boards)}\n\nWordle 9 1/6\n🟩🟩🟩🟩🟩"
    assert parse_share(text).patterns == ("GGGGG",)
    share = parse_share(text, boards=4)
    assert (share.patterns, share.date) == (rows_of(boards), datetime.date(2026, 3, 4))


def test_a_text_that_is_cut_off_is_refused():
    _, boards = played(["frame", "spoon", "night", "cloud"], 9)
    text = f"Daily Quordle 1500\n{scores(boards)}\n{squares(boards)}"
    for cut, said in (
        (text.rpartition("\n")[0], "scores"),
        (text.partition("\n\n")[0], "4 boards"),
    ):
        with pytest.raises(InputError, match=said):
            parse_share(cut)
