import json
from dataclasses import replace

import pytest

import hintsmith
from hintsmith.coach.journal import CostlyRow, Drilled
from hintsmith.coach.merge import additions
from hintsmith.coach.stats import statistics
from hintsmith.sources.journal import Journal
from tests.journal.games import day, entry
from tests.support import run

LOOKALIKES = "siren cloud bawdy catch match hatch"  # row 5 risks the win, where AMPLE is sure
DAY = "2026-03-01"
ROW_5 = f"{DAY}:{LOOKALIKES.replace(' ', '-')}#5"


@pytest.fixture
def kept():
    hintsmith.journal_add(LOOKALIKES, answer="patch", game="classic", date=DAY, hints=[1, 2, 3, 4])


def on(number, word=None):
    return hintsmith.drill(word, date=day(number))


def test_a_guess_is_set_beside_the_old_one_and_best_s(kept):
    posed = on(0)
    assert (posed.drill, len(posed.rows), posed.due, posed.habit) == (ROW_5, 4, 1, "lookalikes")
    assert "match" not in json.dumps(vars(replace(posed, drill=None, remaining=None))).lower()
    tried = on(0, "AMPLE")
    assert (tried.score, tried.best, tried.passed, tried.due) == (100, "ample", True, 0)
    assert [(each.who, each.word, each.score) for each in tried.compared] == [
        ("now", "ample", 100), ("then", "match", 33), ("best", "ample", 100),
    ]  # fmt: skip
    assert on(100).drill is None


def test_a_position_comes_back_until_its_first_try_is_good(kept):
    missed = on(0, "patch")
    assert not missed.passed
    assert missed.verdict.startswith("That was the answer, but")
    assert on(0, "ample").verdict.endswith("comes back tomorrow.")
    assert "comes back tomorrow" in on(0).text
    assert on(1, "hatch").verdict.endswith("comes back in 3 days.")
    assert [on(number).drill for number in (1, 2, 3, 4)] == [ROW_5, None, None, ROW_5]
    assert on(4, "ample").verdict.endswith("will not come back.")
    assert hintsmith.stats(date=day(50)).drills_due == 0


def test_a_typing_slip_costs_no_try(kept):
    for word in ("amplr", "amples", ""):
        with pytest.raises(hintsmith.InputError):
            on(0, word)
    assert on(0, "ample").verdict.endswith("will not come back.")


def test_progress_travels_with_the_journal(kept, tmp_path):
    (tmp_path / "before.json").write_text(hintsmith.journal_export())
    on(0, "ample")
    (tmp_path / "after.json").write_text(hintsmith.journal_export())
    hintsmith.journal_import(tmp_path / "before.json")
    assert on(0).drill is None
    hintsmith.journal_delete(DAY)
    hintsmith.journal_import(tmp_path / "before.json")
    assert on(0).drill == ROW_5
    hintsmith.journal_import(tmp_path / "after.json")
    assert on(0).drill is None


def test_the_further_record_wins_a_merge():
    missed, mended = (entry(0, drills=(Drilled(2, DAY, 1, s),)) for s in ("missed", "mended"))
    assert additions([missed], [mended]).games[0].drills == mended.drills
    assert additions([mended], [missed]).games == ()


def costly(number, opener, code, cost, **fields):
    return entry(number, 4, opener, faults=(CostlyRow(code, 2, cost, "beard"),), **fields)


def order(games):
    ids, given = [], Journal(tuple(games))
    while (posed := hintsmith.drill(journal=given, skip=ids)).drill:
        ids.append(posed.drill)
    return [each.split(":")[1].split("-")[0] for each in ids]


def test_the_worst_habit_comes_first_and_a_position_once():
    openers = ["later", "crane", "audio", "house", "house"]
    habit = [costly(n, word, "plural", 0.2 + n / 100) for n, word in enumerate(openers)]
    slip = costly(9, "stare", "known_letter", 0.9)
    assert order([slip, *habit]) == ["house", "audio", "crane", "later", "stare"]


def test_a_game_that_cannot_be_set_up_stops_no_other():
    broken = replace(
        costly(0, "later", "plural", 0.9), rows=(("zzzzz", "GGGGB"), ("frame", "GGGGG"))
    )
    assert order([broken, costly(1, "crane", "plural", 0.2)]) == ["crane"]


def test_no_drill_comes_from_an_unfinished_game_a_hint_or_a_word_file():
    game = costly(0, "later", "plural", 0.5)
    others = [
        replace(game, rows=game.rows[:3]),
        replace(game, hints=(2,)),
        replace(game, game="custom"),
    ]
    assert [order([each]) for each in (game, *others)] == [["later"], [], [], []]


@pytest.mark.parametrize(
    ("days", "trend"),
    [("x" * 20 + "x..." * 5, "fading"), ("x." * 20, "steady"), ("." * 20 + "x." * 10, "growing")],
)
def test_the_journal_tells_whether_a_habit_is_fading(days, trend):
    games = [
        costly(n, "later", "plural", 0.5) if x == "x" else entry(n) for n, x in enumerate(days)
    ]
    [habit] = statistics(games, day(0), ()).habits
    assert (habit.trend, habit.recent) == (trend, days[20:].count("x") / 20)


def test_the_command(kept):
    shown = run("drill", stdin="qqqqq\nhatch\nample\n")
    assert "does not accept QQQQQ" in shown.stderr
    assert shown.stdout.count("You then") == 2
    assert shown.stdout.strip().endswith("comes back tomorrow.")
    again = json.loads(run("drill", "ample", "--drill", ROW_5, "--json").stdout)
    assert (again["score"], again["best"]) == (100, "ample")
