import math
from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given

from hintsmith.game.lexicon import Lexicon
from hintsmith.lab.letter_statistics import Tally, letter_statistics
from tests import plain


def statistics_of(words, counted, length):
    lexicon = Lexicon(words, length)
    return letter_statistics(Tally(lexicon, np.flatnonzero(lexicon.mask(counted))), len(words))


def as_counts(pairs):
    return {(pair.first, pair.second): pair.count for pair in pairs}


@given(plain.small_games())
def test_statistics_match_plain_counts(game):
    accepted = game[0]
    words = accepted[1:]
    found = statistics_of(accepted, words, len(words[0]))
    for each in found.letters:
        assert each.by_place == [column.count(each.letter) for column in zip(*words, strict=True)]
        assert each.words == sum(each.letter in word for word in words)
        assert each.distance == abs(each.words - len(words) / 2)
    assert found.letters[-1].running_percent == 100
    assert as_counts(found.pairs) == Counter(p for word in words for p in combinations(word, 2))
    assert as_counts(found.adjacent_pairs) == Counter(p for word in words for p in pairwise(word))
    assert {each.word: each.words for each in found.touching} == {
        guess: sum(not set(guess).isdisjoint(word) for word in words) for guess in accepted
    }
    assert found.all_different == sum(len(set(word)) == len(word) for word in words)
    shares = [count / len(words) for count in Counter(word[0] for word in words).values()]
    bits = -sum(share * math.log2(share) for share in shares)
    assert found.entropy_by_place[0] == pytest.approx(bits, abs=1e-6)


def test_empty_cells_are_not_letters():
    found = statistics_of(["ab", "abc", "xyz"], ["ab", "abc"], 3)
    assert as_counts(found.adjacent_pairs) == {("a", "b"): 2, ("b", "c"): 1}
    assert (found.letters[0].percent, found.in_one_word) == (40, ["c"])
    assert found.in_no_word == ["x", "y", "z"]
