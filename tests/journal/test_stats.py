import pytest

from hintsmith.coach.journal import CostlyRow
from hintsmith.coach.stats import statistics
from tests.journal.games import day, entry


def stats(games, today=0):
    return statistics(games, day(today), ())


def test_no_games():
    found = stats([])
    assert (found.games, found.mean_guesses, found.streak, found.against_best) == (0, None, 0, None)
    assert found.trend == found.openers == found.habits == ()


def test_games_with_hints_are_counted_apart():
    found = stats([entry(0, 3), entry(1, 4, hints=()), entry(2, 7), entry(3, 2, hints=(1,))])
    assert (found.games, found.wins, found.mean_guesses) == (4, 3, 3)
    assert found.distribution == {1: 0, 2: 1, 3: 1, 4: 1, 5: 0, 6: 0}
    assert (found.unaided.games, found.unaided.wins, found.unaided.mean_guesses) == (3, 2, 3.5)
    assert (found.hinted.games, found.hinted.mean_guesses) == (1, 2)
    assert sum(period.games for period in found.trend) == found.openers[0].games == 3


@pytest.mark.parametrize(
    ("days", "today", "streaks"),
    [
        ("WWW", 2, (3, 3)),
        ("WWW", 3, (3, 3)),
        ("WWW", 4, (0, 3)),
        ("WWWL", 3, (0, 3)),
        ("WWWLW", 4, (1, 3)),
        ("WW WWW", 5, (3, 3)),
        ("WWWW", 1, (2, 4)),
    ],
)
def test_a_loss_or_a_missed_day_ends_a_streak(days, today, streaks):
    games = [entry(n, 3 if mark == "W" else 7) for n, mark in enumerate(days) if mark != " "]
    found = stats(reversed(games), today)
    assert (found.streak, found.longest_streak) == streaks


def test_only_each_day_s_first_real_game_makes_the_streak():
    others = [entry(1, 7, practice=True), entry(1, 7, "crane", game="custom")]
    assert stats([entry(0), *others, entry(1), entry(1, 7, "adieu")], 1).streak == 2
    assert stats([entry(0), entry(1, 7), entry(1)], 1).streak == 0


def test_the_trend_covers_every_game_in_order():
    trend = stats([entry(n, score=n) for n in range(100)]).trend
    assert (len(trend), sum(period.games for period in trend)) == (24, 100)
    assert (trend[0].first, trend[0].score, trend[-1].last) == (str(day(0)), 1.5, str(day(99)))


def test_against_best_and_openers():
    games = [
        entry(n, own, best_guesses=best) for n, (own, best) in enumerate([(2, 3), (3, 3), (7, 3)])
    ]
    found = stats([*games, entry(3, 5, "adieu", score=20)])
    assert tuple(vars(found.against_best).values()) == (3, 4, 3, 1, 1, 1, 1, 0)
    openers = [(each.word, each.games, each.mean_guesses, each.score) for each in found.openers]
    assert openers == [("later", 3, 2.5, 80), ("adieu", 1, 5, 20)]


def faulty(count, code, cost, since=0, **fields):
    faults = (CostlyRow(code, 2, cost, "beard"),)
    return [entry(since + n, faults=faults, **fields) for n in range(count)]


def test_habits_come_costliest_first_each_with_its_costliest_game():
    games = faulty(8, "plural", 0.1) + faulty(3, "ignored_clue", 0.4, 8)
    habits = stats(games + faulty(1, "ignored_clue", 0.6, 11)).habits
    assert [(h.code, h.games, h.cost) for h in habits] == [
        ("ignored_clue", 4, 0.15),
        ("plural", 8, 0.067),
    ]
    assert (
        habits[0].example.text == "On 2026-03-12, after LATER you played SONIC; BEARD was better."
    )


@pytest.mark.parametrize(
    "games",
    [
        faulty(3, "plural", 2),
        faulty(9, "plural", 2) + [entry(9 + n) for n in range(91)],
        faulty(20, "plural", 0.005),
        faulty(20, "plural", 2, hints=(1,)),
        faulty(50, "plural", 2) + [entry(50 + n) for n in range(200)],
    ],
    ids=["few", "seldom", "cheap", "hinted", "dropped"],
)
def test_thin_evidence_is_no_habit(games):
    found = stats(games)
    assert found.habits == ()
    assert "games" in found.habits_note


def test_the_sum_over_the_games_that_have_one():
    figures = [(3, 0.5, 1.0), (7, 1.5, -2.0)]
    games = [
        entry(n, g, par=3.5, guesses_lost=c, luck_guesses=k) for n, (g, c, k) in enumerate(figures)
    ]
    found = stats([*games, entry(2, figures=1)])
    assert (found.par, found.guesses_lost, found.luck_guesses, found.total) == (3.5, 1, -0.5, 5)
    assert found.sum_text.startswith(
        "Par was 3.5. Your choices cost 1.0, and bad luck cost 0.5: 5.0"
    )
    assert ([period.luck_guesses for period in found.trend], found.pending) == ([1, -2, None], 1)


def test_against_best_counts_losses_whose_answer_is_not_known():
    wins = [entry(n, 3, best_guesses=4) for n in range(5)]
    both = statistics([*wins, entry(5, 7), entry(6, 7)], day(6), ()).against_best
    assert (both.games, both.worse, both.lost, both.best_lost) == (7, 2, 2, 0)
    assert (both.mean_guesses, both.best_mean_guesses) == (4.143, 4)
