import json

import pytest
from hypothesis import given

from hintsmith.errors import InputError
from hintsmith.sources.journal import journal_json
from hintsmith.sources.journal.importing import parse_games
from tests.journal.games import entry
from tests.spoiling import spoilt

GAMES = [
    ("2026-03-14", (("slate", "BYYBG"), ("clone", "BYBYG"), ("ankle", "GGGGG"))),
    ("2026-03-15", (("crane", "BGGBG"), ("grade", "GGGGG"))),
]
FIRST = "Wordle 1,729 3/6*\n\n⬛🟨🟨⬛🟩\n⬛🟨⬛🟨🟩\n🟩🟩🟩🟩🟩\n"
SECOND = "Wordle 1,730 2/6\n\n⬛🟩🟩⬛🟩 ||CRANE||\n🟩🟩🟩🟩🟩 ||GRADE||\n"
LOST = "later brave crave frame drape grace"


def parse(text):
    return parse_games(text.encode(), "f")


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-14,slate clone ankle\n2026-03-15,crane grade",
        "2026-03-14,slate,clone,ankle\n2026-03-15,crane,grade",
        "2026-03-14 Slate clone ankle\n2026-03-15 Crane grade",
        "March 14, 2026: SLATE > CLONE > ANKLE\nMarch 15, 2026: CRANE > GRADE",
        "#1729 slate:BYYBG clone:BYBYG ankle:GGGGG\n#1730 crane:BGGBG grade:GGGGG",
        'date,guesses\n2026-03-14,"slate, clone, ankle"\n2026-03-15,"crane, grade"',
        "date,guesses\n2026-03-14,slate,clone,ankle\n2026-03-15,crane,grade",
        "date,guesses,answer,\n2026-03-14,slate clone ankle,ankle,\n2026-03-15,crane grade,,",
        "My games\nDate;Guess 1;Guess 2;Guess 3;Guess 4;Answer;Player;Score\n"
        "14.03.2026;slate;clone;ankle;;ankle;Sally;3\n15.03.2026;crane;grade;-;-;grade;Sally;2",
        "Wordle\tWord\tGuesses\t1st\t2nd\t3rd\n1729\tankle\t3\tslate\tclone\tankle\n"
        "1730\tgrade\t2\tcrane\tgrade\t",
        "date,guess\n2026-03-14,slate\n2026-03-14,clone\n2026-03-14,ankle\n"
        "2026-03-15,crane\n2026-03-15,grade",
        json.dumps([{"date": day, "guesses": [w for w, _ in rows]} for day, rows in GAMES]),
        json.dumps({day: [word for word, _ in rows] for day, rows in GAMES}),
        f"{FIRST}slate clone ankle\n\n{SECOND}",
        f"[3/14, 8:15] Sam: {FIRST}Guesses: SLATE, CLONE, ANKLE\n[3/15, 9:02] Sam: {SECOND}Great",
        f"{FIRST}slate\nclone\nankle\nConnections\n🟪🟪🟪🟪\n🟨🟨🟨🟨\n{SECOND}",
    ],
)
def test_layouts_give_the_same_games(text):
    assert [(game.date, game.rows) for game in parse(text).games] == GAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_export_comes_back_whole(encoding):
    games = (entry(0, hints=(2,), hard=True), entry(1, 7, answer="frame"))
    assert parse_games(journal_json(games).encode(encoding), "f") == (games, ())


def test_the_mode_the_hints_and_a_loss():
    text = "date,guesses,answer,hard,hints\n2026-03-14,slate ankle,,TRUE,1\n"
    text += f"2026-03-15,{LOST},grade,FALSE,0"
    found = [(g.won, g.answer, g.hard, bool(g.hints), g.reviewed) for g in parse(text).games]
    assert found == [(True, "ankle", True, True, False), (False, "grade", False, False, False)]
    assert parse(f"{FIRST}slate clone ankle").games[0].hard
    assert parse("2026-03-14 slate ankle hard").games[0].hard


def test_what_is_left_out_is_named():
    assert "'Wordle 1,729 3/6*' (line 1)" in parse(FIRST + SECOND).notes[0]
    assert "(line 2)" in parse("2026-03-14,slate ankle\n2026-03-15,").notes[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no lines of a date and its guesses"),
        ("2026-03-14,slate clon ankle", "line 1: 'clon' is not a word of five"),
        ("2026-03-14,slate ankle\n2026-03-15,crane gr4de", "line 2: .*gr4de"),
        ("2026-03-14,slate ankle\n2026-03-15,crane,gr4de", "line 2: .*gr4de"),
        ("2026-03-14 slate ankle\n2026-03-15 crane ankles grade", "line 2: 'ankles'"),
        ("2026-03-14,slate ankle\n2026-02-30,crane grade", "line 2: .* is not a date"),
        ("03/04/2026,slate ankle", "--dates dmy"),
        ("2026-03-14,ankle\n2026-03-15,grade", "just one word"),
        (f"2026-03-15,{LOST} grade", "7 guesses"),
        (f"date,guesses,result\n2026-03-15,{LOST},X/6", "line 2: a lost game needs its answer"),
        (f"2026-03-15,{LOST},X", "line 1: a lost game needs its answer"),
        ("date,guesses,answer\n2026-03-14,slate clone,ankle", "neither won nor out of turns"),
        ("2026-03-14,ankle slate ankle", "had won already"),
        (FIRST, "no share text has its words"),
        (f"{SECOND}{FIRST}clone slate ankle", "line 5: CLONE would not get these colours"),
        ('{"format": "hintsmith-journal", "version": 2}', "newer Hintsmith"),
        ('{"format": "hintsmith-journal", "vers', "damaged"),
    ],
    ids=lambda value: value[-25:],
)
def test_what_cannot_be_read_is_named(text, said):
    with pytest.raises(InputError, match=said):
        parse(text)


PIECES = ["2026-03-14", "#12", "slate", "ankle", ":GGGGG", "date", "answer", FIRST, *',"\n []{}🟩é']
SOUND = [
    "2026-03-14,slate clone ankle\n2026-03-15,crane grade\n",
    f"date,guesses,answer,note\n2026-03-15,{LOST},grade,a hard one\n",
    f"{FIRST}slate clone ankle\n{SECOND}",
]


@given(spoilt(SOUND, PIECES))
def test_any_text_gives_finished_games_or_a_message(text):
    try:
        games = parse(text).games
    except InputError:
        return
    assert games
    assert all(game.won or len(game.rows) == game.turns for game in games)


def test_a_score_shows_that_the_winning_word_is_missing():
    with pytest.raises(InputError, match="line 2: the score is 3, but the guesses are 'slate clone'"):
        parse("date,guesses,score\n2026-03-14,slate clone,3/6")


def test_a_day_s_long_talk_between_share_texts():
    talk = "Sam: see you at the station at nine\n" * 1000
    games = parse(f"{FIRST}Me: slate clone ankle\n{talk}{SECOND}").games
    assert [(game.date, game.rows) for game in games] == GAMES
