import datetime
import os
from dataclasses import replace

import pytest
from hypothesis import given, settings

import hintsmith
from hintsmith.errors import HintsmithError, InputError
from hintsmith.hints.strategy import strategy_hint
from hintsmith.lab import workers
from hintsmith.lab.benchmark import play_all
from hintsmith.lab.functions import open_trial
from hintsmith.lab.player import Player
from hintsmith.library.options import open_position
from hintsmith.rules.board import Row
from hintsmith.strategies.registry import hint_strategy_names, named_strategy
from tests import plain
from tests.support import run

FAMILY = ["bight", "fight", "light", "might"]


@settings(max_examples=15)
@given(plain.small_games())
def test_shared_work_plays_the_same_games_as_hints_do(game):
    words = game[0]
    start = open_position(words=words, length=len(words[0]), turns=4)
    for name in set(hint_strategy_names()) - {"random"}:
        strategy = named_strategy(name)
        for played in play_all(Player(start, strategy), start.candidates)[::5]:
            position = start
            while not position.board.over:
                guess = strategy_hint(position, strategy).word
                row = Row(guess, plain.colour(guess, played.answer))
                position = position.after(row)
            assert (played.rows, played.credit) == (position.board.rows, position.board.won)


def test_figures_of_a_family():
    result = hintsmith.bench("entropy", words=FAMILY, turns=3)
    assert (result.opener, result.games, result.wins, result.total_guesses) == ("bight", 4, 3, 6)
    assert (result.mean_guesses, result.distribution) == (2, {1: 1, 2: 1, 3: 1})
    assert result.worst == ("might", "light", "fight", "bight")


def test_the_last_turn_can_be_shared():
    options = {"words": FAMILY, "turns": 2, "targets": ["MIGHT"]}
    assert hintsmith.bench("entropy", **options).mean_guesses is None
    assert hintsmith.bench("entropy", last_turn="share", **options).wins == pytest.approx(1 / 3)


def test_a_strategy_never_learns_the_targets():
    seen = []

    def spy(turn):
        seen.append(turn.candidates)
        return turn.candidates[0]

    hintsmith.bench(spy, words=FAMILY, targets=["light"])
    assert seen == [tuple(FAMILY[first:]) for first in range(3)]


def test_a_target_off_the_list_is_still_found():
    assert hintsmith.bench("entropy", words=FAMILY, answers=FAMILY[:2], targets=FAMILY).wins == 4


def test_targets_that_cannot_be_played_are_reported():
    assert (
        "1 target, such as 'zzzzz'"
        in open_trial({"words": FAMILY}, ["zzzzz", "fight"], None).notes[0]
    )
    with pytest.raises(InputError, match="accepts none"):
        hintsmith.bench("entropy", words=FAMILY, targets=["zzzzz"])


@pytest.mark.parametrize("method", sorted({workers.START_METHOD, "spawn"}))
def test_workers_change_nothing(method, monkeypatch):
    monkeypatch.setattr(workers, "START_METHOD", method)
    alone, spread = (hintsmith.bench("random", game="pokemon", seed=3, jobs=n) for n in (1, 2))
    assert replace(alone, seconds=0) == replace(spread, seconds=0)
    assert hintsmith.bench("random", game="pokemon", seed=4).worst != alone.worst


def test_solve_has_the_same_luck_as_bench():
    start = open_position(game="pokemon")
    game = play_all(Player(start, named_strategy("random")), start.candidates)[100]
    solution = hintsmith.solve(game.answer, "random", game="pokemon")
    assert [row.guess for row in solution.rows] == [row.guess for row in game.rows]


def test_a_dead_worker_is_an_error_not_a_hang():
    with pytest.raises(HintsmithError, match="worker process died"):
        list(workers.spread(os._exit, [1, 1], 2))


def test_real_days_know_only_the_days_before(tmp_path):
    days = tmp_path / "days.csv"
    days.write_text("date,word\n2026-03-01,fuzzy\n2026-03-02,jiffy\n2026-03-04,vivid\n")
    assert run("history", "import", days).returncode == 0
    trial = open_trial({}, None, ("2026-03-01", "2026-03-04"))
    assert trial.notes == ("The history lacks 1 of the 4 days.",)
    jiffy = trial.start.lexicon.find("jiffy")
    before, on, after = (trial.start_on(datetime.date(2026, 3, n)).chance(jiffy) for n in (1, 2, 3))
    assert on == pytest.approx(before, rel=0.2)
    assert after != pytest.approx(on, rel=0.5)
    result = hintsmith.bench("halving", days=("2026-03-02", None), jobs=2)
    lengths = [
        len(hintsmith.solve(word, "halving", date=date).rows)
        for word, date in (("jiffy", "2026-03-02"), ("vivid", "2026-03-04"))
    ]
    assert (result.games, result.total_guesses) == (2, sum(lengths))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"days": ("2026-03-01", None)}, "history update"),
        ({"days": ("2026-03-02", "2026-03-01")}, "is after the last"),
        ({"days": (None, None), "targets": FAMILY}, "drop --targets"),
        ({"last_turn": "half"}, "play or share"),
        ({"opener": "zzzzz"}, "does not accept ZZZZZ"),
    ],
)
def test_bad_requests(options, message):
    with pytest.raises(InputError, match=message):
        hintsmith.bench("frequency", **options)
