"""The games of the built-in languages other than English. tools/languages/ makes their lists.

A file has one length of one language. A line is a size, then the four marks of the English
files, and then the words that share those, as they are spelt.
"""

import gzip
from functools import lru_cache

import numpy as np

from hintsmith.errors import InputError
from hintsmith.game.arrays import Mask
from hintsmith.game.game import Game
from hintsmith.game.language_odds import appeal_of
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.odds import whole_weights
from hintsmith.game.usage import DOUBTFUL, NOUN, PLAIN, Usage
from hintsmith.game.variants import CUSTOM, variant_of
from hintsmith.rules.language import BUILT_IN_LENGTHS, Language
from hintsmith.sources.embedded import embedded_file, look_up

_LISTED_SIZE = 70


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
    usage, weights = usage.of(kept), whole_weights(appeal[kept])
    language = language.spelling({word: spelt[at] for word, at in entries.items()})
    return Game(variant_of(language), lexicon, language, _well_known(usage), weights, usage)


def with_our_usage(lexicon: Lexicon, answers: Mask, language: Language) -> Game:
    """The game of someone's own words, with what our list knows of them.

    Its answers, if it names any, are equally likely. If not, all its words get our odds.
    """
    ours = language_game(language, lexicon.length)
    usage = ours.usage.lent(*look_up(lexicon.words, np.array(ours.lexicon.words)))
    weights = answers.astype(np.int64) if answers.any() else whole_weights(appeal_of(usage))
    listed = next(each for each in (answers, _well_known(usage), lexicon.full) if each.any())
    return Game(CUSTOM, lexicon, ours.language, listed, weights, usage)


def _well_known(usage: Usage) -> Mask:
    """The common headwords, which every game of the language should accept."""
    headwords = (usage.inflection == PLAIN) & (usage.form == NOUN)
    well_known: Mask = headwords & (usage.size <= _LISTED_SIZE) & ~usage.unfit
    return well_known


def _read(name: str) -> tuple[list[str], Usage]:
    lines = [line.split() for line in gzip.decompress(embedded_file(name)).decode().splitlines()]
    marks = np.array([[int(size), *marks.encode()] for size, marks, *_ in lines], np.uint8)
    counts = [len(line) - 2 for line in lines]
    size, inflection, form, standing, star = marks.repeat(counts, axis=0).T.copy()
    words = [word for line in lines for word in line[2:]]
    return words, Usage(size, inflection, form, standing, star == ord("*"))
