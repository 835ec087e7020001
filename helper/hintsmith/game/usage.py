"""How common, how inflected and how fit to print words are."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Mask, Words

UNKNOWN_SIZE = 99  # past SCOWL's largest, 95
LIKELY_SIZE = 60
# PLURAL also covers a verb's -s; SUFFIXED is a regular -ed, -ing, or an adjective's -er or -est.
PLAIN, PLURAL, SUFFIXED = b"-sd"
# A NOUN has a possessive in SCOWL; a VARIANT is not the usual American spelling.
OTHER, NOUN, VARIANT, OFFENSIVE = b"-nvx"
# UNFIT is every OFFENSIVE word, and those with a harmless sense beside a slur or an obscenity.
# WITHDRAWN words were taken off the NYT's list of answers.
UNCOMMON, EVERYDAY, UNFIT, WITHDRAWN = b"-euw"


class Usage(NamedTuple):
    """Each array has one entry for each word of a lexicon."""

    size: NDArray[np.uint8]  # the smallest SCOWL list that holds it: 10 is the most common
    inflection: NDArray[np.uint8]  # PLAIN, PLURAL or SUFFIXED
    form: NDArray[np.uint8]  # OTHER, NOUN, VARIANT or OFFENSIVE
    standing: NDArray[np.uint8]  # UNCOMMON, EVERYDAY, UNFIT or WITHDRAWN
    favoured: Mask  # among the 3,158 words thought likely to be NYT answers in 2023

    @classmethod
    def unknown(cls, words: int) -> "Usage":
        """For a lexicon that is not English."""
        blanks = UNKNOWN_SIZE, PLAIN, OTHER, UNCOMMON
        size, inflection, form, standing = (np.full(words, each, np.uint8) for each in blanks)
        return cls(size, inflection, form, standing, np.zeros(words, bool))

    def of(self, words: Words | Mask) -> "Usage":
        """The usage of some of the words."""
        columns: list[Any] = [column[words] for column in self]
        return Usage(*columns)

    @property
    def familiar(self) -> Mask:
        """Common, uninflected and fit to print, as nearly all answers are."""
        familiar: Mask = (self.size <= LIKELY_SIZE) & (self.inflection == PLAIN)
        familiar &= self.form != OFFENSIVE
        return familiar

    @property
    def unfit(self) -> Mask:
        """Slurs and obscenities."""
        return np.equal(self.standing, UNFIT)

    @property
    def withdrawn(self) -> Mask:
        return np.equal(self.standing, WITHDRAWN)
