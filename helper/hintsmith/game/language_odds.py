"""The odds in Spanish, French, German and Portuguese. docs/languages.md has their fitting."""

from typing import NamedTuple

import numpy as np

from hintsmith.game.shares import Floats
from hintsmith.game.usage import (
    DECLINED,
    DOUBTFUL,
    OFFENSIVE,
    OTHER,
    PLAIN,
    PLURAL,
    SUFFIXED,
    Usage,
)

_SLUR = 1e-12  # leaves the least weight that there is


class Taste(NamedTuple):
    """What editors pick. Each factor is against a headword that is as common."""

    # Well-known words are about equally likely. Past this size, so many more halve the odds.
    known_size: float = 65
    halving: float = 5.8
    plural: float = 0.38
    conjugated: float = 0.12
    declined: float = 0.54
    particle: float = 0.7  # an adverb, a pronoun, or whatever else has no forms
    doubtful: float = 0.13
    # Some games have no editor, and draw on a spelling checker's entries. Each gets this much more.
    entry: float = 0.4


def appeal_of(usage: Usage, taste: Taste = Taste()) -> Floats:  # noqa: B008
    """How much an editor would like each word."""
    appeal: Floats = 1 / (1 + np.exp2((usage.size - float(taste.known_size)) / taste.halving))
    appeal[usage.inflection == PLURAL] *= taste.plural
    appeal[usage.inflection == SUFFIXED] *= taste.conjugated
    appeal[usage.inflection == DECLINED] *= taste.declined
    appeal[(usage.inflection == PLAIN) & (usage.form == OTHER)] *= taste.particle
    appeal[usage.standing == DOUBTFUL] *= taste.doubtful
    appeal[usage.favoured & (usage.inflection == PLAIN)] += taste.entry
    appeal[usage.form == OFFENSIVE] *= _SLUR
    return appeal
