"""How common and how inflected words are."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Mask

UNKNOWN_SIZE = 99  # past SCOWL's largest, 95
LIKELY_SIZE = 60
PLAIN, PLURAL, PAST = b"-sd"  # PLURAL also covers a verb's -s


@dataclass(frozen=True, eq=False)
class Usage:
    """One entry for each word of a lexicon."""

    size: NDArray[np.uint8]  # the smallest SCOWL list that holds it: 10 is the most common
    inflection: NDArray[np.uint8]  # PLAIN, PLURAL or PAST

    @classmethod
    def unknown(cls, words: int) -> "Usage":
        """For a lexicon that is not English."""
        return cls(np.full(words, UNKNOWN_SIZE, np.uint8), np.full(words, PLAIN, np.uint8))

    @property
    def familiar(self) -> Mask:
        """Common and uninflected, as nearly all answers are."""
        familiar: Mask = (self.size <= LIKELY_SIZE) & (self.inflection == PLAIN)
        return familiar
