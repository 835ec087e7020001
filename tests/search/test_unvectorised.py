"""The engine's ways to split candidates, against the plain meaning of a rank."""

import numpy as np
import pytest

from hintsmith.search.unvectorised import behind_by_planes, ranks_by_counting


@pytest.mark.parametrize(("count", "guesses"), [(1, 1), (5, 63), (9, 64), (30, 2100), (300, 7)])
@pytest.mark.parametrize("kinds", [1, 9, 256])
def test_a_rank_is_the_number_of_earlier_candidates_with_that_pattern(count, guesses, kinds):
    chance = np.random.default_rng(count)
    patterns = chance.choice(chance.permutation(256)[:kinds], (count, guesses)).astype(np.uint8)
    ranks = np.array([(patterns[:at] == row).sum(axis=0) for at, row in enumerate(patterns)])
    assert np.array_equal(ranks_by_counting(patterns), ranks)
    assert np.array_equal(behind_by_planes(patterns), ranks > 0)
