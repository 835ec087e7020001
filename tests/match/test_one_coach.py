"""One table of requests, good and bad, put to one board and to two."""

import pytest

import hintsmith
from tests import plain

ANSWERS = ["frame", "dolly"]
OPEN, WON = "salet grape", "salet grape dolly frame"
LOST = {"guesses": "salet grape crane", "turns": 3}


def check(word, guesses=OPEN, **fields):
    return hintsmith.check, {"word": word, "guesses": guesses} | fields


def review(guesses=WON, **fields):
    return hintsmith.review, {"guesses": guesses} | fields


def ask(boards, function, fields):
    """The reply, or the error's code and its sentence. The first board is the same in both."""
    fields, answers = dict(fields), ANSWERS[:boards]
    guesses, rows = fields.pop("guesses").split(), []
    for number, guess in enumerate(guesses):
        marks = ["" if a in guesses[:number] else plain.colour(guess, a) for a in answers]
        rows.append(f"{guess}:{'/'.join(marks)}")
    if answer := fields.get("answer"):
        fields["answer"] = "/".join([answer, *answers[1:]])
    word = [fields.pop("word")] if "word" in fields else []
    try:
        return function(*word, rows, **{"boards": boards, "game": "classic"} | fields)
    except hintsmith.HintsmithError as error:
        return error.code, str(error).removeprefix("Board 1: ")


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        (check("frames"), "bad_word"),
        (check("fr4me"), "bad_word"),
        (check("crane", **LOST), "game_over"),
        (check("crane", board=3), "bad_request"),
        (check("crane", date="tomorrow"), "bad_date"),
        (check("crane", repeats="odd"), "bad_request"),
        (review(""), "bad_request"),
        (review(hints=[9]), "bad_request"),
        (review(turns=2), "bad_row"),
        (review(answer="zzzzzzz"), "bad_word"),
        (review(answer="fr4me"), "bad_word"),
        (review(answer="brave"), "contradiction"),
        (review(OPEN, answer="zraze"), "not_accepted"),
    ],
)
def test_a_bad_request_gets_the_same_error(request_, code):
    one, two = ask(1, *request_), ask(2, *request_)
    assert one == two
    assert one[0] == code


def test_no_row_follows_the_win():
    for rows in (["frame:GGGGG", "crane:BGGBG"], ["frame:GGGGG/BBBBB", "dolly:/GGGGG", "crane:/"]):
        with pytest.raises(hintsmith.InputError, match="won the game, but more rows follow it"):
            hintsmith.review(rows)


def findings(result):
    slips = [slip.text.removeprefix("Board 1: ") for slip in result.slips]
    return result.legal, result.could_win, slips


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        (check("frame"), (True, True, [])),
        (check("grape"), (True, False, ["You have played GRAPE already."])),
        (check("trade"), (True, False, ["Row 1 ruled out T."])),
        (check("zraze"), (False, False, ["ZRAZE is not in the word list."])),
        (check("frame", rejected=["frame"]), (False, False, ["The game refused FRAME."])),
    ],
)
def test_a_check_finds_the_same(request_, expected):
    assert findings(ask(1, *request_)) == findings(ask(2, *request_)) == expected


@pytest.mark.parametrize(
    ("request_", "won", "hinted", "scored"),
    [
        (review(), True, [], [1, 2, 3, 4]),
        (review(answer="FRAME", hints=[2]), True, [2], [1, 2, 3, 4]),
        (review(**LOST, answer="frame"), False, [], [1, 2, 3]),
        (review("aeiou grape", accepted=["aeiou"]), False, [], [2]),
        (review("aeiou", accepted=["aeiou"]), False, [], []),
    ],
)
@pytest.mark.parametrize("boards", [1, 2])
def test_a_review_tells_the_same(boards, request_, won, hinted, scored):
    result = ask(boards, *request_)
    rows = list(enumerate(result.rows, 1))
    assert result.won == won
    assert [number for number, row in rows if row.hinted] == hinted
    assert [number for number, row in rows if row.score is not None] == scored
    assert (result.lesson_code == "unjudged") == (not scored)
    assert result.grid.startswith(("⬛", "🟨"))
    assert result.grid.endswith(result.share)
    if result.lesson_row:
        assert result.lesson.endswith(result.rows[result.lesson_row - 1].lesson)


@pytest.mark.parametrize("request_", [check("frame"), review(OPEN)])
def test_hard_mode_is_heeded_or_said_to_be_passed_over(request_):
    function, fields = request_
    assert ask(1, function, fields | {"hard": True}).note is None
    assert "Passed over hard mode" in ask(2, function, fields | {"hard": True}).note
