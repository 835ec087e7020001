import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hintsmith.coach.journal import CostlyRow
from hintsmith.errors import InputError
from hintsmith.sources.journal import journal_json, parse_journal
from hintsmith.sources.journal.store import drop_games, journal_path, keep_games, load_journal
from tests.journal.games import entry

GAMES = tuple(entry(n, faults=(CostlyRow("plural", 2, 0.5, "beard"),)) for n in range(4))
TEXT = journal_json(GAMES)


def test_a_game_is_kept_once_and_gains_its_figures():
    bare = entry(0, reviewed=False, score=None, hints=(1,))
    added = keep_games([bare, bare, entry(1)])
    assert (added.added, added.known) == (2, 1)
    assert keep_games([entry(0), entry(1, score=5)]).known == 2
    assert keep_games([bare]).games == ()
    assert load_journal().games == (entry(0, hints=(1,)), entry(1))


def test_a_second_copy_brings_a_lost_game_s_answer():
    keep_games([entry(0, 7, hints=(2,))])
    assert keep_games([entry(0, 7, answer="frame")]).updated == 1
    assert keep_games([entry(0, 7, hints=())]).games == ()  # a copy from before that
    assert load_journal().games == (entry(0, 7, hints=(2,), answer="frame", revision=1),)


def test_a_review_does_not_bring_back_a_deleted_game():
    keep_games([entry(0, reviewed=False)])
    assert drop_games(lambda game: True) == 1
    keep_games([entry(0)], only_known=True)
    assert load_journal().games == ()


def test_writers_at_the_same_time_lose_and_double_nothing():
    with ThreadPoolExecutor(4) as pool:
        added = list(pool.map(lambda n: keep_games([entry(n // 2)]).added, range(16)))
    assert sum(added) == len(load_journal().games) == 8


def test_a_crash_leaves_the_old_journal_and_no_lock(home):
    keep_games(GAMES)
    crash = (
        "import os; from hintsmith.sources.journal.store import drop_games;"
        "os.fsync = os._exit; drop_games(lambda game: True)"
    )
    assert subprocess.run([sys.executable, "-c", crash]).returncode
    assert keep_games([entry(9)]).added == 1
    assert load_journal().games == (*GAMES, entry(9))
    assert not list(home.glob(".*"))


@pytest.mark.parametrize("text", [TEXT, json.dumps(json.loads(TEXT), indent=2)], ids=len)
def test_a_file_cut_off_anywhere_gives_every_whole_game(text):
    whole = '"revision":0}' if text is TEXT else '"revision": 0\n    }'
    for end in range(1, len(text) - 3, 7):
        found = parse_journal(text[:end], "f")
        assert found.games == GAMES[: text[:end].count(whole)]
        assert "damaged" in found.notes[0]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"2026-03-02","rows"', '"2026-13-02","rows"'),
        ('"2026-03-02","rows":[["later"', '"2026-03-02","rows":[["\\u001b[2J"'),
        ('"2026-03-02","rows"', '"2026\0\0\0ws"'),
    ],
)
def test_a_damaged_store_is_put_by_before_it_is_written(home, old, new):
    home.mkdir()
    journal_path().write_text(damaged := TEXT.replace(old, new))
    assert load_journal().games == (GAMES[0], *GAMES[2:])
    assert "damaged" in keep_games([entry(9)]).notes[0]
    assert load_journal() == ((GAMES[0], *GAMES[2:], entry(9)), ())
    assert [copy.read_text() for copy in home.glob("journal.damaged-*")] == [damaged]


@pytest.mark.parametrize("end", [None, -20])
def test_a_newer_journal_is_left_alone(home, end):
    home.mkdir()
    journal_path().write_text(newer := TEXT.replace('"version": 2', '"version": 3')[:end])
    with pytest.raises(InputError, match="newer Hintsmith"):
        keep_games([entry(9)])
    assert journal_path().read_text() == newer


@given(st.integers(0, len(TEXT)), st.integers(0, 40), st.text('{}[]",:0a\n', max_size=5))
def test_damage_takes_no_more_than_the_games_that_it_touches(at, length, noise):
    at += 50  # past the version
    games = parse_journal(TEXT[:at] + noise + TEXT[at + length :], "f").games
    assert sum(game in GAMES for game in games) >= len(GAMES) - 2
