"""Each word's chance of being the answer, as whole-number weights."""

import numpy as np

from hintsmith.game.arrays import Mask, Weights
from hintsmith.game.usage import PAST, PLURAL, Usage

TOTAL_WEIGHT = 2**30
_UNLISTED_SHARE = 0.1


def whole_weights(odds: np.typing.NDArray[np.floating]) -> Weights:
    """Odds scaled to about TOTAL_WEIGHT in all. A word that is possible stays possible."""
    weights: Weights = np.maximum(np.rint(odds / odds.sum() * TOTAL_WEIGHT), odds > 0).astype(
        np.int64
    )
    return weights


def english_weights(listed: Mask, usage: Usage) -> Weights:
    """Odds from the list and from usage alone. Every word stays possible."""
    appeal = 0.5 ** (np.maximum(usage.size.astype(float) - 35, 0) / 8)
    appeal *= np.where(usage.inflection == PLURAL, 0.01, np.where(usage.inflection == PAST, 0.1, 1))
    if listed.all() or not listed.any():
        return whole_weights(appeal)
    unlisted = _UNLISTED_SHARE * appeal / appeal[~listed].sum()
    return whole_weights(np.where(listed, (1 - _UNLISTED_SHARE) / listed.sum(), unlisted))
