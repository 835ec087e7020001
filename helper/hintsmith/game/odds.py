"""Each word's chance of being the answer, as whole-number weights. docs/odds.md has the model."""

import numpy as np

from hintsmith.game.arrays import Mask, Weights
from hintsmith.game.shares import NEW, REPEAT, UNLISTED, Floats, kinds_of
from hintsmith.game.usage import NOUN, PLURAL, SUFFIXED, VARIANT, Usage
from hintsmith.game.used import FIRST_PUZZLE, UNDATED_UNTIL, Days, Past

TOTAL_WEIGHT = 2**30

# A word's appeal is a product of these.
_SIZE_HALVING = 26  # SCOWL sizes that halve it
_SUFFIXED = 0.2
_VARIANT = 0.15
# Being listed vouches for a word. One that is not listed also gets these.
_OBSCURE_FROM, _OBSCURE_HALVING, _MOST_OBSCURE = 50, 5, 85
_UNLISTED_NOUN = 2.5
_WITHDRAWN, _UNFIT = 0.001, 1e-12  # the second leaves the least weight that there is
_NYT_PLURAL, _NYT_SUFFIXED, _NYT_FAVOURED = 0.001, 0.05, 10
_NYT_LISTED_UNFIT = 0.05  # the editor has passed these over

# Old answers come back once they are about so many days old, and seldom sooner.
_RIPE_AGE, _RIPENING_DAYS, _UNRIPE = 1550, 60, 0.025

_PLURAL_ELSEWHERE = 0.1
_UNLISTED_ELSEWHERE = 0.1


def whole_weights(odds: Floats, possible: Mask | bool = True) -> Weights:
    """Odds scaled to about TOTAL_WEIGHT in all. A word that is possible stays possible."""
    scaled = np.maximum(np.rint(odds / odds.sum() * TOTAL_WEIGHT), 1)
    weights: Weights = scaled.astype(np.int64) * possible
    return weights


def english_weights(listed: Mask, usage: Usage) -> Weights:
    """Odds for an English game whose habits we do not know. Every word stays possible."""
    appeal = _appeal(listed, usage) * np.where(usage.inflection == PLURAL, _PLURAL_ELSEWHERE, 1)
    shares = np.array([1 - _UNLISTED_ELSEWHERE, _UNLISTED_ELSEWHERE])
    return _shared_out(shares, (~listed).astype(np.intp), appeal)


def nyt_weights(listed: Mask, usage: Usage, past: Past, shares: Floats) -> Weights:
    """Odds for one day's puzzle: each kind of word divides its share by appeal."""
    used = past.used
    vouched = listed | used  # among the repeats, it no longer matters which were listed
    appeal = _appeal(vouched, usage)
    appeal[~vouched & (usage.inflection == PLURAL)] *= _NYT_PLURAL
    appeal[~vouched & (usage.inflection == SUFFIXED)] *= _NYT_SUFFIXED
    appeal[~vouched & usage.favoured] *= _NYT_FAVOURED
    # Practice seeds draw by the listed words' odds without past answers, so those never change.
    if used.any():
        appeal[listed & usage.unfit] *= _NYT_LISTED_UNFIT
    kinds = kinds_of(listed, used)
    for kind in (NEW, UNLISTED):
        words = kinds == kind
        appeal[words] *= _still_unused(appeal[words], shares[kind] * past.unseen_days)
    if used.any():
        appeal[used] *= _ripeness_of(past)[used]
    else:  # a repeat is then a listed word like any other
        shares = np.array([shares[NEW] + shares[REPEAT], shares[UNLISTED], 0])
    return _shared_out(shares, kinds, appeal)


def _appeal(listed: Mask, usage: Usage) -> Floats:
    """How much an editor would like each word, against the others of its kind."""
    size = np.minimum(usage.size, _MOST_OBSCURE).astype(float)
    obscurity = np.maximum(size - _OBSCURE_FROM, 0) * ~listed
    appeal: Floats = np.exp2(-size / _SIZE_HALVING - obscurity / _OBSCURE_HALVING)
    appeal[usage.inflection == SUFFIXED] *= _SUFFIXED
    appeal[usage.form == VARIANT] *= _VARIANT
    appeal[~listed & (usage.form == NOUN)] *= _UNLISTED_NOUN
    appeal[~listed & usage.withdrawn] *= _WITHDRAWN
    appeal[~listed & usage.unfit] *= _UNFIT
    return appeal


def _still_unused(appeal: Floats, draws: float) -> Floats:
    """The chance that each word has outlasted so many unseen draws: favourites go first."""
    chance: Floats = 1 / (1 + draws * appeal / appeal.sum())
    return chance


def _ripeness_of(past: Past) -> Floats:
    """How ready each word is to come back, by its last use."""
    last_use = np.zeros(len(past.undated), np.int64)
    np.maximum.at(last_use, past.answers, past.days)
    # An undated answer fell on one of the days that the history lacks.
    early = np.arange(FIRST_PUZZLE.toordinal(), UNDATED_UNTIL.toordinal() + 1)
    lacking = early[~np.isin(early, past.days, kind="table")]
    undated = _ripeness(past.day - lacking).mean() if len(lacking) else _UNRIPE
    return np.where(last_use > 0, _ripeness(past.day - last_use), undated)


def _ripeness(age: Days) -> Floats:
    ripeness: Floats = _UNRIPE + (1 + np.tanh((age - _RIPE_AGE) / (2 * _RIPENING_DAYS))) / 2
    return ripeness


def _shared_out(shares: Floats, kinds: np.typing.NDArray[np.intp], appeal: Floats) -> Weights:
    """Divide each kind's share among its words. A kind with none leaves its share to the rest."""
    return whole_weights(shares[kinds] * appeal / np.bincount(kinds, appeal)[kinds])
