"""From shapes to the letters of a script, and from those to the words that a row may be."""

from dataclasses import dataclass

import numpy as np

from hintsmith.game.game import Game
from hintsmith.rules.language import Language
from hintsmith.screenshots.pixels import Flags, Floats
from hintsmith.screenshots.shapes import SCRIPTS, SHAPES

UNKNOWN = "?"
_UNLISTED = 10.0  # the cost of a word that the list lacks
_RARE = 1.5  # and of one that few would play
_REACH = 11  # words that cost this much more than the best are not tried
_MOST_WORDS = 40
# The network is surer of itself than it should be of a font that it never saw.
_TRUST, _TRUST_IF_SPOILT = 1.0, 0.7
_DEAREST = 16

Word = tuple[str, ...]


@dataclass(frozen=True)
class Letters:
    """What each tile of each row may hold."""

    alphabet: tuple[str, ...]
    costs: Floats  # (row, tile, letter); 0 for each tile's best
    legible: Flags  # (row, tile)

    def plainly(self, row: int) -> Word:
        """The row as it looks, whether or not that is a word."""
        return tuple(self.alphabet[letter] for letter in self.costs[row].argmin(axis=1))


def script_costs(shape_costs: Floats) -> dict[str, float]:
    """How badly each script explains these (tile, shape) costs."""
    return {
        name: float(np.minimum(shape_costs[:, _places(script)].min(axis=1), 8).sum())
        for name, script in SCRIPTS.items()
    }


def _places(script: dict[str, str]) -> list[int]:
    return [SHAPES.index(shape) for shape in script]


def letters_of(shape_costs: Floats, intact: Flags, script: str, language: Language) -> Letters:
    """The letters that (row, tile, shape) costs stand for. A language may fold several into one."""
    # A game that types Ä as AE has no tile for it, so there it is left as it is.
    spelt = [
        typed if len(typed := language.normalise(letter)) == 1 else language.spell(letter)
        for letter in SCRIPTS[script].values()
    ]
    alphabet = tuple(dict.fromkeys(spelt))
    folding = np.equal.outer(spelt, alphabet).astype(np.float32)
    every = np.exp(-shape_costs)
    chances = every[..., _places(SCRIPTS[script])] @ folding / every.sum(axis=2, keepdims=True)
    # Whatever is no letter of this script may hide any of them.
    foreign = np.maximum(1 - chances.sum(axis=2, keepdims=True), 0)
    costs = -np.log(chances + foreign / len(alphabet) + 1e-12)
    costs -= costs.min(axis=2, keepdims=True)
    costs *= np.where(intact, _TRUST, _TRUST_IF_SPOILT)[..., None]
    legible = shape_costs.any(axis=2) & (foreign[..., 0] < 0.5)
    costs *= shape_costs.any(axis=2, keepdims=True)
    return Letters(alphabet, np.minimum(costs, _DEAREST).astype(np.float32), legible)


def words_for(letters: Letters, row: int, game: Game | None) -> list[tuple[float, Word]]:
    """The words that a row may be, with their costs, best first."""
    costs, plain = letters.costs[row], letters.plainly(row)
    unlisted = _UNLISTED if game else 0
    words = {plain: unlisted}
    for tile, tile_costs in enumerate(costs):
        for letter in np.argsort(tile_costs)[:3]:
            word = (*plain[:tile], letters.alphabet[letter], *plain[tile + 1 :])
            words[word] = unlisted + float(tile_costs[letter])
    if game:
        words |= _listed(letters, row, game)
    ranked = sorted((cost, word) for word, cost in words.items())
    return [(cost, word) for cost, word in ranked[:_MOST_WORDS] if cost < ranked[0][0] + _REACH]


def _listed(letters: Letters, row: int, game: Game) -> dict[Word, float]:
    lexicon, costs = game.lexicon, letters.costs[row]
    by_code = np.full((len(costs), len(lexicon.alphabet)), np.inf, np.float32)
    for at, letter in enumerate(letters.alphabet):
        if letter in lexicon.letter_codes:
            by_code[:, lexicon.letter_codes[letter]] = costs[:, at]
    totals = np.where(game.likely, 0, _RARE)
    for tile_costs, codes in zip(by_code, lexicon.columns, strict=True):
        totals += tile_costs.take(codes)
    near = np.flatnonzero(totals < _UNLISTED + _REACH)
    return {
        tuple(lexicon.alphabet[code] for code in lexicon.columns[:, word]): float(totals[word])
        for word in near[np.argsort(totals[near])[:_MOST_WORDS]]
    }
