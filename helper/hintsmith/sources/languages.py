"""The games of the built-in languages other than English. tools/languages/ makes their lists.

A file has one length of one language. A line is a size, then the four marks of the English
files, and then the words that share those, as they are spelt.
"""

import gzip
from functools import lru_cache

import numpy as np

from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.game.language_odds import appeal_of
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.odds import whole_weights
from hintsmith.game.usage import DOUBTFUL, NOUN, PLAIN, Usage
from hintsmith.game.variants import variant_of
from hintsmith.rules.language import BUILT_IN_LENGTHS, Language
from hintsmith.sources.embedded import embedded_file

_LISTED_SIZE = 70  # every game of the language should accept a headword as common as this


@lru_cache(maxsize=3)
def language_game(language: Language, length: int) -> Game:
    """The game of a built-in language, with its words typed as that language's keys have them."""
    if length not in BUILT_IN_LENGTHS:
        shortest, *_, longest = BUILT_IN_LENGTHS
        raise InputError(
            "no_words",
            f"The built-in lists of other languages have words of {shortest} to {longest} "
            f"letters. For {length}, give a word file.",
        )
    spelt, usage = _read(f"words-{language.base}-{length}.txt.gz")
    typed, appeal = language.normalise(" ".join(spelt)).split(), appeal_of(usage)
    # Of the words that are typed alike, as PASSE and PASSÉ are, the likeliest comes last and stays.
    order = np.lexsort((appeal, usage.standing != DOUBTFUL)).tolist()
    entries = {typed[at]: at for at in order if len(typed[at]) == length}
    lexicon = Lexicon(sorted(entries), length)
    kept = np.array([entries[word] for word in lexicon.words])
    usage = usage.of(kept)
    headwords = (usage.inflection == PLAIN) & (usage.form == NOUN)
    listed = headwords & (usage.size <= _LISTED_SIZE) & ~usage.unfit
    language = language.spelling({word: spelt[at] for word, at in entries.items()})
    return Game(variant_of(language), lexicon, language, listed, whole_weights(appeal[kept]), usage)


def _read(name: str) -> tuple[list[str], Usage]:
    lines = [line.split() for line in gzip.decompress(embedded_file(name)).decode().splitlines()]
    marks = np.array([[int(size), *marks.encode()] for size, marks, *_ in lines], np.uint8)
    counts = [len(line) - 2 for line in lines]
    size, inflection, form, standing, star = marks.repeat(counts, axis=0).T.copy()
    words = [word for line in lines for word in line[2:]]
    return words, Usage(size, inflection, form, standing, star == ord("*"))
