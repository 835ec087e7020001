"""How common and how inflected words are."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Mask, Words

UNKNOWN_SIZE = 99  # past SCOWL's largest, 95
LIKELY_SIZE = 60
# PLURAL also covers a verb's -s; SUFFIXED is a regular -ed, -ing, or an adjective's -er or -est.
PLAIN, PLURAL, SUFFIXED = b"-sd"
# A NOUN has a possessive in SCOWL; a VARIANT is not the usual American spelling.
OTHER, NOUN, VARIANT, OFFENSIVE = b"-nvx"


class Usage(NamedTuple):
    """Each array has one entry for each word of a lexicon."""

    size: NDArray[np.uint8]  # the smallest SCOWL list that holds it: 10 is the most common
    inflection: NDArray[np.uint8]  # PLAIN, PLURAL or SUFFIXED
    form: NDArray[np.uint8]  # OTHER, NOUN, VARIANT or OFFENSIVE

    @classmethod
    def unknown(cls, words: int) -> "Usage":
        """For a lexicon that is not English."""
        return cls(*(np.full(words, value, np.uint8) for value in (UNKNOWN_SIZE, PLAIN, OTHER)))

    def of(self, words: Words | Mask) -> "Usage":
        """The usage of some of the words."""
        return Usage(*(column[words] for column in self))

    @property
    def familiar(self) -> Mask:
        """Common, uninflected and fit to print, as nearly all answers are."""
        familiar: Mask = (self.size <= LIKELY_SIZE) & (self.inflection == PLAIN)
        familiar &= self.form != OFFENSIVE
        return familiar
