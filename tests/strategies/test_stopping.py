"""A slow strategy gives the best word so far when its time is up."""

import pytest

import hintsmith
from hintsmith.game.kernel import PatternKernel


@pytest.fixture
def work(monkeypatch):
    """The sizes of the blocks of patterns that were worked out."""
    sizes, patterns = [], PatternKernel.patterns

    def counted(kernel, guesses, answers):
        sizes.append(len(guesses) * len(answers))
        return patterns(kernel, guesses, answers)

    monkeypatch.setattr(PatternKernel, "patterns", counted)
    return sizes


@pytest.mark.parametrize("strategy", ["entropy", "elimination", "fixed"])
def test_a_timeout_stops_a_built_in_strategy(strategy, work):
    rows = ["qajaq:BBBBB"] * 4  # past the fixed opening, with most of the list left
    hint = hintsmith.hint(rows, strategy=strategy, game="dictionary", timeout=0)
    assert "most promising words" in hint.reason
    assert sum(work) < hint.remaining.all * 12_972 / 10


def test_a_timeout_stops_a_user_s_function_where_it_asks_for_groups():
    asked = []

    def most_groups(turn):
        return max(turn.legal, key=lambda word: asked.append(word) or len(turn.groups(word)))

    hint = hintsmith.hint(["later:BYBYY"], strategy=most_groups, game="classic", timeout=0)
    assert len(asked) == 1
    assert "ran out of time" in hint.reason
