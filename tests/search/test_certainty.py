"""A win is called sure only when every candidate is won, however rare."""

import random

import numpy as np
import pytest

import hintsmith
from hintsmith.hints.best import best
from hintsmith.library.options import open_position
from hintsmith.search.judge import judge

DAY = {"date": "2026-08-01"}
NO_SURE_WIN = ["ranch:BBBBB", "steam:BYBBB", "agape:BBBBB"]


def most_won(position, word):
    """The odds that can be won after this word with two more turns, by trying every guess."""
    lexicon, won = position.lexicon, 0
    for group in position.groups(lexicon.words[word]).values():
        weights = position.weights_of(group)
        if len(group) <= 2:
            won += weights.sum()
            continue
        legal = np.flatnonzero(position.play(lexicon.words[word], lexicon.words[group[0]]).legal)
        patterns, best_of = lexicon.patterns(legal, np.array(group)), np.zeros((len(legal), 243))
        for at in np.argsort(weights):  # the last turn goes to the likeliest of a group
            best_of[np.arange(len(legal)), patterns[:, at]] = weights[at]
        won += best_of.sum(axis=1).max()
    return won / position.weights.sum()


def boards(hard):
    """Three turns left, and more candidates than are always searched whole."""
    rng, start = random.Random(5), open_position(hard=hard, turns=5, **DAY)
    words = start.lexicon.words
    while True:
        answer, position = words[rng.choice(start.likely)], start
        for _ in range(2):
            position = position.play(words[rng.choice(np.flatnonzero(position.legal))], answer)
        if 45 < len(position.candidates) < 90:
            yield position


@pytest.mark.parametrize("hard", [False, True])
def test_no_figure_is_above_what_brute_force_can_win(hard):
    sure = set()
    for _, position in zip(range(4), boards(hard), strict=False):
        hint, played = best(position), int(position.likely[0])
        claims = [(position.lexicon.find(hint.word), hint.win_chance)]
        claims.append((played, judge(position, played, glance=True).played.win_chance))
        for word, chance in claims:
            truth = most_won(position, word)
            assert truth - 1e-3 < chance <= truth + 1e-6, position.board.rows
            assert chance < 1 or truth == 1, position.board.rows
            sure.add(chance == 1)
    assert False in sure


def test_a_sure_win_is_still_called_sure_with_rare_words_about():
    classic = open_position(["salet:BYBYB"], game="classic")
    words = classic.lexicon.words
    odds = {words[word]: 10**6 if at < 20 else 1 for at, word in enumerate(classic.candidates[:45])}
    position = open_position(words=words, answers=odds, turns=3)
    hint = best(position)
    assert not hint.proved
    assert hint.win_chance == 1 == most_won(position, position.lexicon.find(hint.word))


def test_rare_words_that_cannot_all_be_won_are_not_forgotten():
    assert hintsmith.hint(NO_SURE_WIN, **DAY).win_chance < 1
    check = hintsmith.check("built", NO_SURE_WIN, **DAY)
    assert check.best_win_chance < 1
    assert "the win sure" not in (check.warning or "")


@pytest.mark.parametrize("options", [{"rows": ["fuzzy:BBBBB"], "game": "classic"}, DAY], ids=str)
def test_an_estimate_is_never_sure(options):
    assert hintsmith.hint(**options).win_chance < 1
