"""What a nudge can say about letters without naming a word."""

import unicodedata

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.lexicon import BLANK
from hintsmith.game.position import Position
from hintsmith.rules.tiles import script_of

_VOWELS = frozenset("aeiouıøæœ" "аеиоуыэюяіє" "αεηιουω")  # fmt: skip
_ALPHABETS = ("LATIN", "CYRILLIC", "GREEK")
_SHORTLIST = 12
_MOST_LETTERS = 3


def letters_to_test(position: Position, words: Words) -> list[str]:
    """A few untried letters whose presence splits these words most evenly, best first."""
    lexicon, weights = position.lexicon, position.weights_of(words)
    letters = lexicon.distinct[:, words]  # (place, word)
    held = np.bincount(letters.ravel(), np.tile(weights, len(letters)), len(lexicon.alphabet))
    held[BLANK] = 0
    held[[lexicon.letter_codes[t] for t in position.board.tried if t in lexicon.letter_codes]] = 0
    nearest_half = np.argsort(np.abs(2 * held - weights.sum()), kind="stable")[:_SHORTLIST]
    holds = {int(code): (letters == code).any(axis=0) for code in nearest_half if held[code]}

    def crowding(groups: Words) -> int:
        return sum(int(weight) ** 2 for weight in np.bincount(groups, weights))

    chosen: list[str] = []
    groups = np.zeros(len(words), np.intp)  # words that the chosen letters do not tell apart
    while holds and len(chosen) < _MOST_LETTERS:
        after, code = min((crowding(2 * groups + has), code) for code, has in holds.items())
        if after == crowding(groups):
            break
        groups = 2 * groups + holds.pop(code)
        chosen.append(lexicon.alphabet[code])
    return chosen


def shape(tiles: tuple[str, ...]) -> str | None:
    """'C V C C V' for SUSHI; None in a script that is not split that way."""
    if not all(script_of(tile) in _ALPHABETS for tile in tiles):
        return None
    return " ".join("V" if _is_vowel(tile) else "C" for tile in tiles)


def _is_vowel(tile: str) -> bool:
    return tile != "й" and unicodedata.normalize("NFD", tile)[0] in _VOWELS
