"""People's own logs: each form gives exactly its games, or a message that names the cause."""

import json

import pytest

from tests.journal.imports import ask, imported

A, B = "2026-03-14", "2026-03-15"
THREE, TWO, SIX = "slate clone ankle", "crane grade", "later brave crave frame drape grace"
FIRST = [A, THREE.split(), True]
WINS = [FIRST, [B, TWO.split(), True]]
WIN_AND_LOSS = [FIRST, [B, SIX.split(), False]]
UNDATED = [[None, words, won] for _, words, won in WINS]
GUESSES = [  # day, turn, guess, colours, answer
    (A, 1, "slate", "BYYBG", "ankle"),
    (A, 2, "clone", "BYBYG", "ankle"),
    (A, 3, "ankle", "GGGGG", "ankle"),
    (B, 1, "crane", "BGGBG", "grade"),
    (B, 2, "grade", "GGGGG", "grade"),
]


def commas(words):
    return words.replace(" ", ",")


def nyt_state(day, words, status):
    data = {"boardState": [*words.split(), *[""] * 6][:6], "status": status, "hardMode": False}
    return {"puzzleId": "985", "printDate": day, "timestamp": 1773480000, "data": data}


@pytest.mark.parametrize(
    "text",
    [
        f"{A},{THREE}\n{B},{TWO}",
        f"{A},{commas(THREE)}\n{B},{commas(TWO)}",
        f"{A},{commas(THREE)},3\n{B},{commas(TWO)},2",
        f"{A},slate|clone|ankle\n{B},crane|grade",
        f'date,guesses\n{A},"slate, clone, ankle"\n{B},"crane\ngrade"',
        f"date,guesses\n{A},\"['slate', 'clone', 'ankle']\"\n{B},\"['crane', 'grade']\"",
        f"date,guesses\n{A},{commas(THREE)}\n{B},{commas(TWO)}",
        f"date,guesses\n{B},{TWO}\n{A},{THREE}\nTotal,2",
        f"date,guesses\n26-03-14,{THREE}\n26-03-15,{TWO}",
        f"date,guesses\n{A}T21:10:00-05:00,{THREE}\n{B}T00:00:00.000Z,{TWO}",
        f"date,guesses,answer,\n{A},{THREE},ankle,\n{B},{TWO},,",
        f"date,guess 3,guess 2,guess 1\n{A},ankle,clone,slate\n{B},-----,grade,crane",
        f"date,opener,guesses\n{A},slate,{THREE}\n{B},crane,{TWO}",
        f"date,opener,other guesses\n{A},slate,clone ankle\n{B},crane,grade",
        f"| Date | Guesses |\n|---|---|\n| {A} | {THREE} |\n| {B} | {TWO} |",
        "Wordle\tWord\tGuesses\t1st\t2nd\t3rd\n1729\tankle\t3\tslate\tclone\tankle\n"
        "1730\tgrade\t2\tcrane\tgrade\t",
        f"date,guess\n{A},slate\n,clone\n,ankle\n{B},crane\n,grade",
        f"{A} Slate clone ankle\n{B} Crane grade",
        "March 14, 2026: SLATE > CLONE > ANKLE\nMarch 15, 2026: CRANE > GRADE",
        f"Sat {A} 08:15 Robin: {THREE} 3/6\nSun {B} 09:00 Robin: {TWO} 2/6",
        f"{A} {THREE} - tough one\n{B} {TWO} (easy)\nTotal games: 2",
        "#1729 slate:BYYBG clone:BYBYG ankle:GGGGG\n#1730 crane:BGGBG grade:GGGGG",
        f"# My log\n## {A}\n- slate\n- clone\n- ankle\n\n## {B}\n- crane\n- grade",
        f"{A}\n3. ankle\n2. clone (so close)\n1. slate\n3/6\n\n{B}\n1. crane\n2. grade",
        f"March stats\n{A},{commas(THREE)},tough one\n{B},{commas(TWO)},,fine I guess",
        f"date,guess,words left\n{A},slate,3\n{A},clone,2\n{A},ankle,1\n{B},crane,2\n{B},grade,1",
        f"date: {A}\nguesses: {THREE}\nanswer: ankle\n\ndate: {B}\nguesses: {TWO}",
        json.dumps([{"date": day, "guesses": words} for day, words, _ in WINS]),
        json.dumps({day: words for day, words, _ in WINS}),
        json.dumps({"user": "ann", "games": {day: {"words": words} for day, words, _ in WINS}}),
        json.dumps([["date", "guesses"], [A, THREE], [B, TWO]]),
        json.dumps([{"date": day, "board": list(map(list, words))} for day, words, _ in WINS]),
        json.dumps(
            [
                {"date": day, "guesses": [{"n": g[1], "word": g[2]} for g in rows]}
                for day, rows in ((A, GUESSES[:3]), (B, GUESSES[3:]))
            ]
        ),
    ],
)
def test_layouts(text):
    assert imported(text) == WINS


@pytest.mark.parametrize(
    "header",
    [
        "Datum;Versuch 1;Versuch 2;Versuch 3",
        "Date;1er essai;2e essai;3e essai",
        "Päivä;Arvaus 1;Arvaus 2;Arvaus 3",
        "日付;1回目;2回目;3回目",
        "My games\nDay;Starting word;Second word;Third word",
        "date;guess_0;guess_1;guess_2",
        "Date;Guesses;;",
    ],
)
def test_headings_of_the_guesses(header):
    assert imported(f"{header}\n14.03.2026;slate;clone;ankle\n15.03.2026;crane;grade;-") == WINS


@pytest.mark.parametrize("heading", ["Secret", "The Word", "Wordle", "Mot du jour", "Vastaus", ""])
def test_headings_of_the_answer(heading):
    assert imported(f"date,guesses,{heading}\n{A},{THREE},ankle\n{B},{SIX},grade") == WIN_AND_LOSS


@pytest.mark.parametrize(
    ("heading", "first", "second"),
    [
        ("mood", "happy", "tired"),
        ("with", "Robin", "Robin"),
        ("note", '"lucky, really # 1"', "almost lost"),
        ("difficulty", "hard", "easy"),
        ("seconds", "201", "202"),
        ("visitors", "45123", "46011"),
        ("Game", "1", "2"),
    ],
)
def test_another_column_is_named_and_kept_out(heading, first, second):
    text = f"guesses,{heading}\n{THREE},{first}\n{TWO},{second}"
    assert imported(text) == UNDATED
    reply = ask("journal_import", text)
    assert reply["notes"] == [f"The file: did not use '{heading}'."]
    assert not any(game["hard"] for game in reply["games"])


@pytest.mark.parametrize(
    ("heading", "win", "loss"),
    [
        *(("result", "W", "L"), ("won", "Y", "N"), ("won", "1.0", "0.0"), ("Won?", "✓", "✗")),
        *(("solved", "x", ""), ("lost", "", "x"), ("failed", "no", "yes"), ("tries", "3", "-")),
        *(("tries", "3", "7"), ("score", "3/6", "X/6"), ("Guesses used", "3", "DNF")),
        *(("Tulos", "voitto", "tappio"), ("points", "4", "0"), ("note", "", "it was GRADE")),
        ("result", "3", "*"),
    ],
)
def test_a_loss_is_never_a_win(heading, win, loss):
    rows = f"{A},{THREE},{win}\n{B},{SIX},{loss}"
    assert "answer" in imported(rows)
    assert "answer" in imported(f"date,guesses,{heading}\n{rows}")
    assert imported(f"date,guesses,{heading},answer\n{rows},grade") == WIN_AND_LOSS


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4), (4, 3, 2, 1, 0), (0, 3, 1, 4, 2)])
@pytest.mark.parametrize(
    ("header", "row", "games"),
    [
        ("date,turn,guess", "{0},{1},{2}", WINS),
        ("", "{0},{1},{2},{3}", WINS),
        ("date,#,arvaus", "{0},{1}.0,{2}", WINS),
        ("answer,turn,guess", "{4},{1}e+00,{2}", UNDATED),
        ("game,date,turn,guess", "wordleV2,{0},{1},{2}", WINS),
        ("date,round,word", "{0},0{1},{2}", WINS),
        ("timestamp,guess", "{0} 08:0{1}:00,{2}", WINS),
        ("game_id,attempt,word", "g{4},{1},{2}", UNDATED),
    ],
)
def test_the_order_of_turns_is_followed(order, header, row, games):
    found = imported("\n".join([header, *(row.format(*GUESSES[at]) for at in order)]))
    assert sorted(found, key=str) == sorted(games, key=str)


@pytest.mark.parametrize("total", ["Total,2", "TOTAL,2 games", "Total games: 2", "Average,,2.5"])
def test_a_total_is_no_game(total):
    assert imported(f"Try 1,Try 2,Try 3\n{commas(THREE)}\n{commas(TWO)}\n{total}") == UNDATED
    assert imported(f"Daily games\n{THREE}\n{TWO}\n{total}") == UNDATED


def test_a_mood_is_a_word_too():
    for text in (f"{A} slate happy 2/6", f"{A},slate happy", f"date,1,2\n{A},slate,happy"):
        assert imported(text) == [[A, ["slate", "happy"], True]]


def test_early_numbers_stand_if_their_answers_had_been_used():
    reply = ask("journal_import", "#,guesses\n242,slate caulk\n243,crane shake")
    assert [game["date"] for game in reply["games"]] == ["2022-02-16", "2022-02-17"]
    assert "as the puzzles' numbers" in reply["notes"][0]


def test_total_is_a_word_too():
    assert imported("guess,turn\nslate,1\ntotal,2") == [[None, ["slate", "total"], True]]
    assert imported("1,slate\n2,guess\n3,ankle") == [[None, ["slate", "guess", "ankle"], True]]


def test_the_nyt_page_s_storage():
    states = [nyt_state(A, THREE, "WIN"), nyt_state(B, SIX, "FAIL")]
    states.append(nyt_state("2026-03-16", "crane", "IN_PROGRESS"))
    storage = json.dumps({"games-state-wordleV2/ANON": json.dumps({"states": states}), "x": "1"})
    assert "needs its answer" in imported(storage)
    assert imported(storage, history={B: "grade"}) == WIN_AND_LOSS


def test_the_nyt_page_s_storage_of_2024():
    game = {"id": 77, "dayOffset": 1729, "boardState": THREE.split(), "status": "WIN"}
    stats = {"guesses": {"1": 0, "2": 4, "fail": 1}, "gamesWon": 5}
    assert imported(json.dumps({"game": game, "stats": stats, "timestamp": 1673480000})) == [FIRST]


def test_the_mode_and_the_hints():
    text = f"date,guesses,answer,hard,hints\n{A},slate ankle,,TRUE,1\n{B},{SIX},grade,FALSE,0.0"
    found = [(game["hard"], game["hints"]) for game in ask("journal_import", text)["games"]]
    assert found == [(True, [1, 2]), (False, [])]
    assert ask("journal_import", f"guesses,hints\n{TWO},#DIV/0!")["games"][0]["hints"] is None
    for marked in (f"{A} slate ankle hard", f"{A},slate ankle,2/6*"):
        assert ask("journal_import", marked)["games"][0]["hard"]


def test_what_is_left_out_is_named():
    text = (
        f"date,game,guesses\n{A},Wordle,{THREE}\n{B},Quordle,{TWO}\n{B},Wordle,\n#,,\n# {B},,{TWO}"
    )
    assert imported(text) == [FIRST]
    notes = " ".join(ask("journal_import", text)["notes"])
    assert all(f"(line {line})" in notes for line in (3, 4, 6))


def test_an_open_order_of_the_date_is_asked_for():
    text = f"26-03-24,{THREE}"
    assert ask("journal_import", text)["error"]["orders"] == ["dmy", "ymd"]
    assert imported(text, dates="ymd")[0][0] == "2026-03-24"
    assert imported(f"30-06-26,{THREE}")[0][0] == "2026-06-30"  # since 2030 is yet to come


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no lines of a date and its guesses"),
        (f"{A},slate clon ankle", "CLON"),
        (f"{A},slate ankle\n{B},crane gr4de", "line 2: 'gr4de'"),
        (f"{A},slate ankle\n{B},crane,gr4de", "line 2: 'gr4de'"),
        (f"{A},slate ankle\n2026-02-30,{TWO}", "line 2: '2026-02-30' is not a date"),
        (f"14 mars 2026,{THREE}", "is not a date"),
        (f"3/14,{THREE}", "with its year"),
        (f"year,month,day,guesses\n2026,3,14,{THREE}", "whole dates"),
        (f"date,number,guesses\n{A},1730,{THREE}", "puzzle 1730 was on 2026-03-15"),
        (f"{A},ankle\n{B},grade", "just one word"),
        (f"date,first word,last word\n{A},slate,ankle", "just one word"),
        (f"date,guesses,score\n{A},slate clone,3/6", "line 2: The score is 3"),
        (f"date,guesses,answer\n{A},slate clone,ankle", "neither won nor out of turns"),
        (f"date,guesses,result\n{A},slate clone,gave up", "no finished game"),
        (
            f"date,guesses,result\n{A},{THREE},W\n{B},{TWO},aufgegeben",
            "line 3: column 'result' may",
        ),
        (f"date,guesses,won\n{A},{THREE},yes\n{B},{TWO},", "line 3: column 'won' may"),
        (f"date,guesses,tries\n{A},{THREE},3\n{B},{TWO},-", "line 3: column 'tries' may"),
        (f"date,guesses,answer\n{A},{THREE},ankle\n{B},{SIX},?", "line 3: column 'answer' may"),
        (f"date,guess,yellows\n{A},slate,2\n{A},ankle,1", "order of the guesses"),
        ('{"guesses": [{"n": 2, "word": "grade"}, {"n": 1, "word": "crane"}]}', "order of play"),
        ("guess\nankle\nclone\ncrane\ngrade\nslate", "seem to be sorted"),
        ("guess,turn\nadieu,1\nblood,2\ncrane,1\ngrade,2", "seem to be sorted"),
        ("turn,guess\n1,slate\n1,crane\n2,grade", "seem to be sorted"),
        (f"#,guesses\n101,{THREE}\n102,{TWO}", "cannot number the puzzles"),
        (f"Game 101: {THREE}\nGame 102: {TWO}", "cannot number the puzzles"),
        (f"date,guesses,notes\n{A},{THREE},\n{B},{SIX},streak over", "line 3: column 'notes' may"),
        (f"date,guesses,notes\n{B},{TWO},forgot to finish", "line 2: column 'notes' may"),
        (f"{A} Ann: {THREE}\n{A} Ann: sleep tight", "has a game already"),
        (f"{A},clnoe ankel", "CLNOE"),
        (f"date,1,2,3\n{A},slate,,ankle\n{B},crane,grade,", "a guess is missing"),
        (f"date,turn,guess\n{A},1,slate\n{A},3,ankle", "turn '3', but 2 is due"),
        (f"date,guess\n{B},grade\n{B},crane\n{A},ankle\n{A},slate", "order of the guesses"),
        (f"date,guesses,note\n{A},{commas(THREE)},fun", "more cells than the header"),
        (f"date,guesses,vibe\n{A},{THREE},happy", "could be a guess, the answer or a note"),
        (f"{A},Simon,{commas(THREE)}", "'Simon' could be a guess, a name or a mood"),
        (f"{A} robin {THREE}\n{B} robin {TWO}", "'robin' could be"),
        (f"{A} {THREE} lucky\n{B} {TWO}", "'lucky' could be"),
        (f"{A},{commas(THREE)},train\n{B},{commas(TWO)},train", "'train' could be"),
        (f"{A},{commas(THREE)},true\n{B},{commas(TWO)},false", "'true' could be"),
        (f"{A},Ann,{THREE}\n{A},Bo,crane ankle", "several players"),
        (f"date,Ann,Bo\n{A},{THREE},crane ankle", "one player's"),
        (f"date player guesses\n{A} Robin {THREE}", "Put commas between them"),
        (f"guesses: {THREE}\ndate: {A}\n\nguesses: {TWO}\ndate: {B}", "these words have no day"),
    ],
)
def test_what_cannot_be_read_is_named(text, said):
    assert said in imported(text)
