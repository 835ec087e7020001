"""The lists of the other languages, for tools/build_data.py. docs/languages.md has the method."""

from collections.abc import Callable, Iterator
from pathlib import Path

from hintsmith.game.usage import (
    DOUBTFUL,
    EVERYDAY,
    LIKELY_SIZE,
    NOUN,
    OFFENSIVE,
    OTHER,
    UNCOMMON,
    UNFIT,
)
from hintsmith.rules.language import BUILT_IN_LENGTHS, Language, with_keys
from tools.languages.sources import CORPORA, Sources
from tools.languages.taboo import COARSE, TABOO
from tools.languages.vocabulary import Vocabulary

_EVERYDAY_SIZE = 50


def language_files(
    folder: Path, spanish: Path, unfit_in_english: Callable[[str], bool]
) -> dict[str, list[str]]:
    """The lines of each file: a size, four marks, and the words that have those."""
    sources = [Sources.read(code, folder, spanish) for code in CORPORA]
    files = {}
    for own in sources:
        vocabulary = Vocabulary(own, [each for each in sources if each is not own])
        plain = with_keys(own.code, "")
        words = [w for w in vocabulary.spellings() if vocabulary.has(w) or not unfit_in_english(w)]
        entries = dict(_entries(vocabulary, sorted(words)))
        for length in BUILT_IN_LENGTHS:
            files[f"words-{own.code}-{length}.txt.gz"] = _lines(entries, length, plain)
    return files


def _entries(vocabulary: Vocabulary, words: list[str]) -> Iterator[tuple[str, str]]:
    """Each word with its size and marks."""
    code = vocabulary.sources.code
    # A slur is one however its accents are typed.
    typed = with_keys(code, "ñ").normalise
    taboo, coarse = (set(map(typed, vocabulary.family(each[code]))) for each in (TABOO, COARSE))
    for word in words:
        size, form = vocabulary.size(word), NOUN if vocabulary.is_headword(word) else OTHER
        if typed(word) in taboo:
            form, standing = OFFENSIVE, UNFIT
        elif typed(word) in coarse:
            standing = UNFIT
        elif vocabulary.is_doubtful(word):
            size, standing = max(size, LIKELY_SIZE + 1), DOUBTFUL
        else:
            standing = EVERYDAY if size <= _EVERYDAY_SIZE else UNCOMMON
        marks = bytes([vocabulary.inflection(word), form, standing]).decode()
        yield word, f"{size} {marks}{'*' if word in vocabulary.sources.checked else '-'}"


def _lines(entries: dict[str, str], length: int, plain: Language) -> list[str]:
    """A German word is in the file of each length that it has, with umlauts or spelt out."""
    groups: dict[str, list[str]] = {}
    for word, marks in entries.items():
        if len(word) <= length <= len(plain.normalise(word)):
            groups.setdefault(marks, []).append(word)
    return [" ".join([marks, *words]) for marks, words in sorted(groups.items())]
