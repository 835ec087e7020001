import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hintsmith
from hintsmith.rules.language import ENGLISH
from hintsmith.rules.match_rows import parse_match_row
from tests import plain
from tests.support import run

ANSWERS = ["frame", "night", "dolly", "vivid"]
CLASSIC = {"game": "classic"}


def played(*guesses, answers=ANSWERS):
    return [
        (guess, [None if a in guesses[:n] else plain.colour(guess, a) for a in answers])
        for n, guess in enumerate(guesses)
    ]


@given(st.lists(st.none() | st.just("?") | st.text("GYB", min_size=5, max_size=5), min_size=2))
def test_a_row_reads_the_same_in_both_notations(patterns):
    row = parse_match_row(("LATER", patterns), len(patterns), ENGLISH)
    assert row == ("later", tuple(patterns))
    assert parse_match_row(f"later={row.joined.lower()}", len(patterns), ENGLISH) == row


@pytest.mark.parametrize(
    ("rows", "code", "board"),
    [
        (["later:BYBYY/BBBBB"], "bad_row", 3),
        (["later:BYBYY/BBBBB/BBBBB/BBBBB"], "bad_row", 4),
        (["later:BYBYY/BBBB/BBBBB"], "bad_row", 2),
        (["later:BYBYY//BBBBB"], "bad_row", 2),
        (["later:BBBBB/BBBBB/GGGGG", "sonic:BBBBB/BBBBY/BBBBB"], "bad_row", 3),
        (["geese:BBBBB/BBYBB/BBBBB"], "impossible_pattern", 2),
        (["crane:BBBBB/BBBBB/GBBBB", "cloud:BBBBB/BBBBB/BBBBB"], "contradiction", 3),
        (["ankle:GGGGB/BBBBB/BBBBB"], "no_candidates", 1),
    ],
)
def test_an_error_names_the_board(rows, code, board):
    with pytest.raises(hintsmith.HintsmithError, match=f"(?i)board {board}") as raised:
        hintsmith.hint(rows, boards=3)
    assert (raised.value.code, raised.value.details["board"]) == (code, board)


@pytest.mark.parametrize("boards", [0, 33])
def test_the_limit_on_boards(boards):
    with pytest.raises(hintsmith.InputError, match="1 to 32 boards"):
        hintsmith.hint(boards=boards)


def test_one_board_is_the_plain_case():
    assert hintsmith.hint(["later:BYBYY"], boards=1) == hintsmith.hint(["later:BYBYY"])


def test_each_hint_says_how_the_boards_stand_and_which_it_is_about():
    rows = played("salet", "night")
    fitting = [hintsmith.candidates([(g, p[n]) for g, p in rows], **CLASSIC) for n in (0, 2, 3)]
    third = hintsmith.hint(rows, "third", **CLASSIC)
    assert [board.solved for board in third.boards] == [False, True, False, False]
    assert [board.remaining.all for board in third.boards if not board.solved] == [
        *map(len, fitting)
    ]
    assert third.reason.startswith(f"Board {third.board}: ")
    assert third.boards[third.board - 1].remaining.all == min(map(len, fitting))
    assert hintsmith.hint(rows, "third", board=1, **CLASSIC).word in [c.word for c in fitting[0]]
    assert not set(hintsmith.hint(rows, "second", **CLASSIC).word) & set("saletnight")
    nudge = hintsmith.nudge(rows, board=4, **CLASSIC)
    assert (nudge.board, nudge.text[:8], nudge.spoiler) == (4, "Board 4:", False)


def test_a_word_that_gives_any_board_away_is_a_spoiler():
    rows = played("salet", "flame", answers=["dolly", "frame"])
    hint = hintsmith.hint(rows, "first", opening=["frame"], board=1, **CLASSIC)
    assert (hint.word, hint.spoiler, hint.board) == ("frame", True, 2)


def test_the_check_names_a_near_miss_and_lets_a_good_test_pass():
    rows = played("salet", "grape", answers=["frame", "dolly"])
    check = hintsmith.check("trade", rows, **CLASSIC)
    assert (check.board, [slip.letter for slip in check.slips]) == (1, ["t"])
    assert not hintsmith.check(hintsmith.hint(rows, **CLASSIC).word, rows, **CLASSIC).slips
    assert not hintsmith.check("qqqqq", rows, **CLASSIC).legal


def test_a_match_that_cannot_be_won_says_so_and_goes_on():
    hint = hintsmith.hint(played("salet", "corgi"), turns=5, **CLASSIC)
    assert (hint.win_chance, hint.could_win) == (0, True)
    assert "Too few turns" in hint.note


def test_a_review_scores_each_guess():
    rows = played("salet", "flame", "mummy", "frame", "dolly", answers=["dolly", "frame"])
    review = hintsmith.review(rows, **CLASSIC)
    assert review.won
    assert [row.score for row in review.rows][::3] == [100, 100]
    assert (review.rows[2].best, review.lesson_row) == ("frame", 3)
    assert review.rows[2].score < 50


def test_of_words_outside_the_list_only_an_answer_gets_figures():
    rows = played("qzzxy", "frame", "qzzxj", answers=["qzzxj", "frame"])
    review = hintsmith.review(rows, accepted=["qzzxy", "qzzxj"])
    assert [row.score is not None for row in review.rows] == [False, True, True]


def test_a_longer_word_than_the_first_is_named():
    with pytest.raises(hintsmith.InputError, match="SLATE has 5 letters"):
        hintsmith.hint(["slat:BBBB/BBBB", "slate:BBBBG/BBBBB"])


def test_the_commands():
    rows = [
        f"{guess}:{'/'.join(p or '' for p in marks)}" for guess, marks in played("night", "salet")
    ]
    hint = json.loads(run("hint", "--boards", 4, *rows, "--game", "classic", "--json").stdout)
    assert [board["solved"] for board in hint["boards"]] == [False, True, False, False]
    assert "2 frame" in run("candidates", "grape:BBBBB/BGGBG", "--game", "classic").stdout
    solved = run("solve", "frame", "night", "--game", "classic").stdout
    assert "found FRAME/NIGHT" in solved
    typed = "\n".join(["frame GGGGG/BBBBB", "list", "night /GGGGG"])
    assert "Solved in 2." in run("assist", "--boards", 2, "--game", "classic", stdin=typed).stdout
    bench = run("bench", "--boards", 2, "--games", 3, "--seed", 1, "--game", "classic", "--json")
    assert json.loads(bench.stdout)["games"] == 3
