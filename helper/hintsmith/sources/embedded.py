"""The word lists that ship with the package; tools/build_data.py makes them.

An English file has lines of one width: the word, its SCOWL size and its inflection.
wordle.txt adds a column of FLAGS, each the letter or a dash.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Mask
from hintsmith.game.usage import PLAIN, UNKNOWN_SIZE, Usage

DATA = Path(__file__).parent / "data"
FLAGS = {"classic_accepted": "c", "classic_answers": "a", "nyt_listed": "n", "past_answers": "p"}


@dataclass(frozen=True, eq=False)
class EnglishList:
    """The embedded words of one length, in alphabetical order."""

    words: NDArray[np.str_]
    usage: Usage
    flags: NDArray[np.uint8]  # (word, flag); no columns except at five letters

    def flagged(self, name: str) -> Mask:
        """Which words are in one of the lists named in FLAGS."""
        flagged: Mask = (self.flags == ord(FLAGS[name])).any(axis=1)
        return flagged

    def look_up(self, words: tuple[str, ...]) -> tuple[Mask, NDArray[np.intp]]:
        """Which of these words we hold, and where."""
        wanted = np.array(words)
        at = np.minimum(np.searchsorted(self.words, wanted), len(self.words) - 1)
        return self.words[at] == wanted, at

    def usage_of(self, words: tuple[str, ...]) -> Usage:
        """The usage of another lexicon's words."""
        known, at = self.look_up(words)
        return Usage(
            np.where(known, self.usage.size[at], np.uint8(UNKNOWN_SIZE)),
            np.where(known, self.usage.inflection[at], np.uint8(PLAIN)),
        )


@lru_cache(maxsize=3)
def english_list(length: int) -> EnglishList:
    """The NYT's accepted words at five letters, and SCOWL's at the other lengths."""
    path = DATA / ("wordle.txt" if length == 5 else f"english-{length}.txt")
    text = path.read_bytes()
    lines = np.frombuffer(text, np.uint8).reshape(-1, text.index(b"\n") + 1)
    words = lines[:, :length].astype(np.uint32).view(f"U{length}").ravel()
    size = (lines[:, length + 1] - ord("0")) * 10 + lines[:, length + 2] - ord("0")
    return EnglishList(words, Usage(size, lines[:, length + 4].copy()), lines[:, length + 6 :])


@cache
def pokemon_names() -> tuple[list[str], list[str]]:
    """The accepted names and the answers, in Pokédex order."""
    lines = (DATA / "pokemon.txt").read_text(encoding="utf-8").splitlines()
    return [line.rstrip(" *") for line in lines], [line[:-2] for line in lines if "*" in line]
