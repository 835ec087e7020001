"""The word lists that ship with the package; tools/build_data.py makes them.

An English file has lines of one width, so that it is read without a loop: the word, its SCOWL
size, then its inflection, form and standing, and a star if it is favoured. wordle.txt adds a column
of FLAGS, each the letter or a dash.
"""

import json
import pkgutil
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hintsmith.game.arrays import Mask, Words
from hintsmith.game.usage import Usage

FLAGS = {"classic_accepted": "c", "classic_answers": "a", "nyt_listed": "n", "past_answers": "p"}


class EnglishList(NamedTuple):
    """The embedded words of one length, in alphabetical order."""

    words: NDArray[np.str_]
    usage: Usage
    flags: NDArray[np.uint8]  # (word, flag); no columns except at five letters

    def flagged(self, name: str) -> Mask:
        """Which words are in one of the lists named in FLAGS. Only for five letters."""
        flagged: Mask = self.flags[:, list(FLAGS).index(name)] == ord(FLAGS[name])
        return flagged

    def look_up(self, words: Sequence[str]) -> tuple[Mask, Words]:
        """Which of these words we hold, and where."""
        return look_up(words, self.words)


def embedded_file(name: str) -> bytes:
    """A file of data/, read as the code itself is, so that it may come from a zip."""
    try:
        return pkgutil.get_data(__package__, f"data/{name}") or b""
    except FileNotFoundError:  # the engine starts without most of them
        raise ImportError(f"Hintsmith lacks {name}.", name=name) from None


def look_up(words: Sequence[str], among: NDArray[np.str_]) -> tuple[Mask, Words]:
    """Which of the words are in a sorted array, and where."""
    # One character more than theirs tells longer words apart, however long those are.
    wanted = np.array(words, f"U{among.itemsize // 4 + 1}")
    at = np.minimum(np.searchsorted(among, wanted), len(among) - 1)
    return among[at] == wanted, at


@lru_cache(maxsize=3)
def english_list(length: int) -> EnglishList:
    """The NYT's accepted words at five letters, and SCOWL's at the other lengths."""
    text = embedded_file("wordle.txt" if length == 5 else f"english-{length}.txt")
    lines = np.frombuffer(text, np.uint8).reshape(-1, text.index(b"\n") + 1)
    words = lines[:, :length].astype(np.uint32).view(f"U{length}").ravel()
    size = (lines[:, length + 1] - ord("0")) * 10 + (lines[:, length + 2] - ord("0"))
    inflection, form, standing, star = lines[:, length + 4 : length + 8].T.copy()
    usage = Usage(size, inflection, form, standing, star == ord("*"))
    return EnglishList(words, usage, lines[:, length + 9 :])


@cache
def pokemon_names() -> tuple[list[str], list[str]]:
    """The accepted names and the answers, in Pokédex order."""
    lines = embedded_file("pokemon.txt").decode().splitlines()
    return [line.rstrip(" *") for line in lines], [line[:-2] for line in lines if "*" in line]


@cache
def embedded_openers(key: str) -> Sequence[tuple[str, float, float, float]]:
    """What tools/build_openers.py worked out for the start of one game, best first."""
    return tuple(json.loads(embedded_file("openers.json")).get(key, ()))
