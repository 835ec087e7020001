"""How common, how inflected and how fit to print words are."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Mask, Words

UNKNOWN_SIZE = 99  # past SCOWL's largest, 95
LIKELY_SIZE = 60
# PLURAL also covers a verb's -s; SUFFIXED is a regular -ed, -ing, or an adjective's -er or -est.
# In other languages SUFFIXED is any conjugation, and DECLINED a feminine, a case or a participle.
PLAIN, PLURAL, SUFFIXED, DECLINED = b"-sdf"
# A NOUN has a possessive in SCOWL; a VARIANT is not the usual American spelling.
# In other languages a NOUN is any headword: a noun, an adjective or a verb.
OTHER, NOUN, VARIANT, OFFENSIVE = b"-nvx"
# UNFIT is every OFFENSIVE word, and those with a harmless sense beside a slur or an obscenity.
# WITHDRAWN words were taken off the NYT's list of answers.
# A DOUBTFUL word of another language may be a name, an abbreviation or a misspelling.
UNCOMMON, EVERYDAY, UNFIT, WITHDRAWN, DOUBTFUL = b"-euw?"


class Usage(NamedTuple):
    """Each array has one entry for each word of a lexicon."""

    size: NDArray[np.uint8]  # the smallest SCOWL list that holds it: 10 is the most common
    inflection: NDArray[np.uint8]  # PLAIN, PLURAL, SUFFIXED or DECLINED
    form: NDArray[np.uint8]  # OTHER, NOUN, VARIANT or OFFENSIVE
    standing: NDArray[np.uint8]  # UNCOMMON, EVERYDAY, UNFIT, WITHDRAWN or DOUBTFUL
    # Among the 3,158 words thought likely to be NYT answers in 2023.
    # In other languages, among the words of a spelling checker.
    favoured: Mask

    @classmethod
    def unknown(cls, words: int) -> "Usage":
        """For a lexicon that our lists do not know."""
        blanks = UNKNOWN_SIZE, PLAIN, OTHER, UNCOMMON
        size, inflection, form, standing = (np.full(words, each, np.uint8) for each in blanks)
        return cls(size, inflection, form, standing, np.zeros(words, bool))

    def of(self, words: Words | Mask) -> "Usage":
        """The usage of some of the words."""
        columns: list[Any] = [column[words] for column in self]
        return Usage(*columns)

    def lent(self, known: Mask, at: Words) -> "Usage":
        """The usage of another lexicon, whose `known` words are ours at these places."""
        usage = Usage.unknown(len(known))
        for column, ours in zip(usage, self, strict=True):
            column[known] = ours[at[known]]
        return usage

    @property
    def familiar(self) -> Mask:
        """Common, uninflected and fit to print, as nearly all answers are."""
        familiar: Mask = (self.size <= LIKELY_SIZE) & (self.inflection == PLAIN)
        familiar &= self.form != OFFENSIVE
        return familiar

    @property
    def unfit(self) -> Mask:
        """Slurs, obscenities and doubtful words, which are named only when nothing else fits."""
        unfit: Mask = (self.standing == UNFIT) | (self.standing == DOUBTFUL)
        return unfit

    @property
    def withdrawn(self) -> Mask:
        return np.equal(self.standing, WITHDRAWN)
