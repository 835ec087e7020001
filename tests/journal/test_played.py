"""Every way in holds a game against the rules, the word list, the calendar and the past answers."""

import base64
import json
from dataclasses import replace
from datetime import date

import pytest

from hintsmith.answer.job import reply_to
from hintsmith.protocol.request import Environment

BARE = Environment(today=lambda: date(2026, 3, 20), clock=lambda: 0)
DAY, HISTORY = "2026-03-14", {"2026-03-14": "ankle", "2026-03-15": "grade", "2026-03-20": "oasis"}
WON, SIX = ["slate", "clone", "ankle"], ["later", "brave", "crave", "frame", "drape", "grace"]
GRID = "⬛🟨🟨⬛🟩\n⬛🟨⬛🟨🟩\n🟩🟩🟩🟩🟩"
LOOKING_BACK = pytest.mark.parametrize("type", ["review", "journal_add"])


def send(type, environment=BARE, **fields):
    return json.loads(reply_to(json.dumps({"type": type, **fields}), environment))


def table(text, **fields):
    return send("journal_import", base64=base64.b64encode(text.encode()).decode(), **fields)


@LOOKING_BACK
@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"rows": ["slate clnoe ankle"]}, {"word": "clnoe", "row": 2, "near": ["clone"]}),
        ({"rows": ["slate", "ankel"]}, {"word": "ankel", "near": ["ankle"]}),
        ({"rows": SIX, "answer": "grdae"}, {"word": "grdae", "row": None, "near": ["grade"]}),
        ({"rows": ["qqqqq:BBBBB", "ankle:GGGGG"]}, {"code": "not_accepted", "near": []}),
        ({"rows": ["adeiu", "ankle"], "answer": "ankle/grade"}, {"near": ["adieu"]}),
        ({"rows": ["slate", "clnoe", "ankle"], "share": GRID}, {"code": "not_accepted"}),
        ({"rows": ["slate:GBBBB", "ankle:GGGGG"]}, {"code": "contradiction"}),
        ({"rows": ["slate:BYYBG", "ankle:GGGGG"], "answer": "grade"}, {"code": "contradiction"}),
        ({"rows": WON, "answer": "clone"}, {"code": "bad_row"}),
        ({"rows": WON, "date": "2026-03-21"}, {"code": "bad_date"}),
        ({"rows": WON, "date": "2021-06-18"}, {"code": "bad_date"}),
        ({"rows": WON, "share": f"Wordle 9,999 3/6\n{GRID}"}, {"code": "bad_date"}),
        ({"rows": WON, "share": f"Wordle 1,730 3/6\n{GRID}", "date": DAY}, {"code": "bad_date"}),
        ({"rows": WON, "date": "2026-03-15"}, {"code": "wrong_day", "date": "2026-03-15"}),
        ({"rows": SIX, "date": "2026-03-15"}, {"code": "wrong_day"}),
        ({"rows": ["fuzzy:BBBBB", "slate:BBBBB"], "turns": 2, "date": DAY}, {"code": "wrong_day"}),
    ],
)
def test_a_game_that_cannot_have_happened_is_refused(type, fields, error):
    found = send(type, history=HISTORY, **fields)["error"]
    assert found.items() >= error.items()
    assert found["code"] != "wrong_day" or "GRADE" not in found["message"]


@pytest.mark.parametrize("type", ["hint", "candidates"])
def test_hints_go_on_for_a_word_that_some_game_takes_and_say_so(type):
    error = send(type, rows=["señor:BYBBB"])["error"]
    assert error["message"] == "SEÑOR is not in the word list. Did you mean SENOR?"
    rows = ["crane:BBBBB", "qqqqq:BBBBB", "moist:BYBYY"]
    assert "Your game took QQQQQ" in send(type, rows=rows, accepted=["QQQQQ"])["note"]
    rows[1] = "aapas:BBBBY"
    assert "other games accept it" in send(type, rows=rows, game="classic")["note"]


def test_solve_is_told_of_unknown_words_without_an_error():
    rows = ["adeiu:BBBBB", "qqqqq:BBBBB"]
    assert send("colours", rows=rows)["unknown"] == [
        {"row": 1, "word": "adeiu", "near": ["adieu"]},
        {"row": 2, "word": "qqqqq", "near": []},
    ]
    assert send("colours", rows=rows, accepted=["adeiu", "qqqqq"])["unknown"] == []


def test_an_answer_that_our_list_lacks_is_kept_and_reviewed_once_it_is_vouched_for():
    [game] = send("journal_add", rows=["slate", "ankel"], accepted=["ankel"])["games"]
    assert (game["won"], game["answer"]) == (True, "ankel")
    assert send("review", entry=game)["score"] == game["score"] is not None


def test_the_day_on_file_gives_a_lost_game_its_answer_but_never_today():
    lost = send("journal_add", rows=SIX, answer="grade", date="2026-03-15")["games"][0]["rows"]
    assert send("review", rows=lost, date="2026-03-15", history=HISTORY)["answer"] == "grade"
    that_day = replace(BARE, today=lambda: date(2026, 3, 15))
    assert send("review", that_day, rows=lost, history=HISTORY)["answer"] is None


def test_a_review_without_a_date_is_not_held_to_today_but_the_journal_is():
    review = send("review", rows=WON, history=HISTORY)
    assert review["grid"].startswith("Wordle 3/6")
    assert "2026-03-14" in send("journal_add", rows=WON, history=HISTORY)["error"]["message"]
    assert send("journal_add", rows=WON, history=HISTORY, practice=True)["added"] == 1


def test_a_game_under_way_learns_nothing_of_its_day_s_answer():
    for rows in (["slate:GGGGB"], ["slate:YBYBB"]):
        fields = {"rows": rows, "date": "2026-03-20", "past_answers": False}
        assert send("review", history=HISTORY, **fields) == send("review", **fields)


def test_hard_mode_is_claimed_only_for_rows_that_obeyed_it():
    broke = ["slate", "corny", "ankle"]
    review = send("review", rows=broke, hard=True)
    assert "3/6*" not in review["grid"]
    assert "Row 2 breaks hard mode" in review["note"]
    assert not send("journal_add", rows=broke, hard=True)["games"][0]["hard"]
    assert send("journal_add", rows=["slate", "ankle"], hard=True)["games"][0]["hard"]


def test_several_boards_are_kept_reviewed_and_counted_apart():
    words = ["slate", "ankle", "grade"]
    [game] = send("journal_add", rows=words, answer="ankle/grade", date=DAY)["games"]
    assert game["rows"] == [["slate", "BYYBG/BBGBG"], ["ankle", "GGGGG/YBBBG"], ["grade", "/GGGGG"]]
    assert (game["boards"], game["won"], game["answer"]) == (2, True, "ankle/grade")
    assert send("review", entry=game)["score"] == game["score"] is not None
    stats = send("stats", journal=[game], date=DAY)
    assert (stats["games"], stats["streak"]) == (0, 0)
    assert [(each["boards"], each["wins"]) for each in stats["matches"]] == [(2, 1)]


def test_a_kept_game_is_reviewed_even_if_it_could_no_longer_be_added():
    typo = {"date": DAY, "rows": [["clnoe", "BYYBG"], ["ankle", "GGGGG"]], "hints": [2]}
    assert send("review", entry=typo)["rows"][1]["hinted"]
    tapped = {"date": DAY, "rows": [["crane", "GGGGG"]]}
    assert "not the answer" in send("review", entry=tapped, history=HISTORY)["note"]
    assert "word file" in send("review", entry=tapped | {"game": "custom"})["error"]["message"]


def test_an_import_names_every_line_that_is_wrong_and_keeps_nothing():
    text = "date,guesses\n2026-03-14,slate clnoe ankle\n2026-03-15,later grade\n2026-03-16,ankel"
    error = table(text)["error"]
    assert (error["code"], error["line"], error["word"]) == ("not_accepted", 2, "clnoe")
    assert "line 4: ANKEL" in error["message"]
    assert table(text, accepted=["clnoe", "ankel"])["added"] == 3


def test_a_loss_in_a_table_takes_its_answer_from_the_day_on_file():
    text = f"date,guesses,result\n2026-03-15,{' '.join(SIX)},L"
    assert "needs its answer" in table(text)["error"]["message"]
    [game] = table(text, history=HISTORY)["games"]
    assert (game["won"], game["answer"]) == (False, "grade")
