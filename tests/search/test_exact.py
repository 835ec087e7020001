"""The search against brute force, and against the optima of Alex Selby's solver."""

import numpy as np
import pytest

from hintsmith.hints.best import best
from hintsmith.library.options import open_position
from hintsmith.search.choice import best_word, search
from hintsmith.search.effort import PROOF
from hintsmith.search.judge import judge
from hintsmith.search.problem import Problem
from tests.plain import real_boards
from tests.search.brute import costs_of, small_position
from tests.search.optima import MID_GAME, solved_positions, total_of

MODES = pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
ODDS = pytest.mark.parametrize("weighted", [False, True], ids=["equal", "weighted"])


@MODES
@ODDS
def test_proof_finds_the_least_cost_and_values_any_word(hard, weighted):
    lost_some = False
    for seed in range(40):
        position = small_position(seed, hard, weighted)
        found, words = search(position, PROOF), position.lexicon.words
        truth = costs_of(position, found.problem.price)
        assert found.proved, seed
        assert truth[words[found.word]] == min(truth.values()), seed
        for word in (found.word, *range(0, len(words), 5)):
            cost = found.problem.cost(found.outlook(word))
            assert cost == pytest.approx(float(truth[words[word]]), abs=1e-6), (seed, words[word])
        lost_some |= position.board.turns > 2 and found.outlook(found.word).win_chance < 1
    assert lost_some


@MODES
def test_a_search_that_runs_short_of_memory_finds_the_same(hard, monkeypatch):
    positions = [small_position(seed, hard, weighted=seed % 2) for seed in range(20)]
    roomy = [best(position, "proof") for position in positions]
    monkeypatch.setattr("hintsmith.search.solver._MOST_BYTES", 2000)
    monkeypatch.setattr("hintsmith.search.table._SCANNED_CELLS", 64)
    for position, wanted in zip(positions, roomy, strict=True):
        found = best(position, "proof")
        assert (found.word, found.expected_guesses) == (wanted.word, wanted.expected_guesses)
        assert found.proved


@MODES
@ODDS
def test_of_equal_words_it_plays_one_that_could_win(hard, weighted):
    for seed in range(40, 70):
        position = small_position(seed, hard, weighted)
        truth = costs_of(position, Problem.of(position).price)
        equals = [word for word in truth if truth[word] == min(truth.values())]
        could_win = any(position.chance(position.lexicon.find(word)) for word in equals)
        assert best(position, "proof").could_win == could_win, seed


def test_of_equal_candidates_it_plays_the_familiar_one():
    position = open_position(words=["abaft", "about"], lang="en", answers=["abaft", "about"])
    assert best(position).word == "about"


def test_a_sample_of_the_solved_positions_gets_its_optimum():
    cases = solved_positions()
    sample = [case for case in cases[:MID_GAME] if len(case[0].candidates) < 60][::2]
    assert len(sample) > 10
    for position, total in sample + cases[MID_GAME:]:
        assert total_of(position, best(position, "deep")) == total, position.board.rows
    assert any(total is None for _, total in cases[MID_GAME:])


def test_the_shortcut_plays_the_search_s_word():
    for _, position in real_boards(40, seed=4, date="2026-08-01"):
        if len(position.candidates) < 60:
            assert position.lexicon.words[best_word(position)] == best(position).word


def test_it_can_be_kept_to_some_words():
    position = open_position(["salet:BYBYB"], game="classic")
    among = np.array([position.lexicon.find(word) for word in ("fuzzy", "crumb")])
    assert position.lexicon.words[best_word(position, among=among)] == "crumb"


@MODES
def test_a_judged_word_gets_its_true_cost(hard):
    for seed in range(15):
        position = small_position(seed, hard, weighted=True)
        problem = Problem.of(position)
        truth, verdict = costs_of(position, problem.price), judge(position, 0)
        played = truth[position.lexicon.words[0]]
        assert problem.cost(verdict.played) == pytest.approx(float(played), abs=1e-3), seed
        assert min(truth.values()) - 1e-9 <= problem.cost(verdict.best) <= played + 1e-3, seed
