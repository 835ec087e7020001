"""Journals and share texts as files. test_logs.py has the tables."""

import pytest
from hypothesis import given

from hintsmith.sources.journal import journal_json
from hintsmith.sources.journal.importing import read_games
from tests.journal.games import entry
from tests.journal.imports import ask, imported
from tests.spoiling import spoilt

GAMES = [
    ["2026-03-14", ["slate", "clone", "ankle"], True],
    ["2026-03-15", ["crane", "grade"], True],
]
FIRST = "Wordle 1,729 3/6*\n\n⬛🟨🟨⬛🟩\n⬛🟨⬛🟨🟩\n🟩🟩🟩🟩🟩\n"
BARE = "Wordle 1,730 2/6\n\n⬛🟩🟩⬛🟩\n🟩🟩🟩🟩🟩\n"
SECOND = "Wordle 1,730 2/6\n\n⬛🟩🟩⬛🟩 ||CRANE||\n🟩🟩🟩🟩🟩 ||GRADE||\n"
TALK = "Sam: see you at the station at nine\n" * 1000


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST}slate clone ankle\n\n{SECOND}",
        f"slate clone ankle\n{FIRST}\ncrane grade\n{BARE}",
        f"[3/14, 8:15] Sam: {FIRST}Guesses: SLATE, CLONE, ANKLE\n[3/15, 9:02] Sam: {SECOND}Great",
        f"{FIRST}slate\nclone\nankle\nConnections\n🟪🟪🟪🟪\n🟨🟨🟨🟨\n{SECOND}",
        f"{FIRST}🟩🟩🟩🟩🟩\nslate clone ankle\n{BARE}Bo: 🟨🟨🟨\ncrane grade",
        f"14/03/2026, 08:02 - Ann: {FIRST}14/03/2026, 08:03 - Ann: slate clone ankle\n"
        f"15/03/2026, 08:04 - Bo: {BARE}15/03/2026, 08:04 - Ann: great stuff\n"
        f"15/03/2026, 08:09 - Bo: Wordle 1,730 9/6 🟩🟩\n15/03/2026, 09:02 - Ann: {SECOND}",
        f"{FIRST}Me: slate clone ankle\n{TALK}{SECOND}",
        f'date,words,share\n2026-03-14,slate clone ankle,"{FIRST}"\n'
        f'2026-03-15,crane grade,"{BARE}"',
    ],
    ids=len,
)
def test_share_texts_among_talk(text):
    assert imported(text) == GAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_export_comes_back_whole(encoding):
    games = (entry(0, hints=(2,), hard=True), entry(1, 7, answer="frame"))
    assert read_games(journal_json(games).encode(encoding), "f")[:3] == (games, [], ())


def test_the_star_and_what_is_left_out():
    reply = ask("journal_import", f"{FIRST}slate clone ankle\n{BARE}")
    assert [game["hard"] for game in reply["games"]] == [True]
    assert "'Wordle 1,730 2/6' (line 7)" in reply["notes"][0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (FIRST, "no share text has its words"),
        (f"{SECOND}{FIRST}clone slate ankle", "line 5"),
        (f"[8:15] Ann: {FIRST}slate clone ankle\n[9:15] Bo: {SECOND}", "a second player"),
        (
            "Wordle 9 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n[8:15] Bo: funky\n[8:16] Al: great",
            "has its words",
        ),
        (f"{SECOND}{BARE}brave grade", "a second player"),
        ('{"format": "hintsmith-journal", "version": 99}', "newer Hintsmith"),
        ('{"format": "hintsmith-journal", "vers', "damaged"),
    ],
    ids=lambda value: value[-25:],
)
def test_what_cannot_be_read_is_named(text, said):
    assert said in imported(text)


PIECES = ["2026-03-14", "#12", "slate", "ankle", ":GGGGG", "date", "answer", FIRST, *',"\n []{}🟩é']
SOUND = [
    "2026-03-14,slate clone ankle\n2026-03-15,crane grade\n",
    "date,guesses,answer,note\n2026-03-15,later brave crave frame drape grace,grade,a hard one\n",
    f"{FIRST}slate clone ankle\n{SECOND}",
]


@given(spoilt(SOUND, PIECES))
def test_any_text_gives_finished_games_or_a_message(text):
    if not isinstance(games := imported(text), str):
        assert games
        assert all(won or len(words) == 6 for _, words, won in games)
