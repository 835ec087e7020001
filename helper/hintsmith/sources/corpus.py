"""The words of running text."""

from collections.abc import Iterator
from pathlib import Path

import regex

from hintsmith.errors import HintsmithError, InputError
from hintsmith.game.wordlist import WordList
from hintsmith.rules.language import Language, guess_language
from hintsmith.rules.tiles import is_letters, split_tiles
from hintsmith.sources.text import name_of, read_text

# "didn't", "well-known" and "b2b" stay whole, as does a word that is broken over two lines, so
# that their parts are not taken for words.
_TOKEN = r"[\p{L}\p{M}\p{N}]+(?:(?:['’]|[\-‐‑]\n?)[\p{L}\p{M}\p{N}]+)*"
# Typesetting leaves soft hyphens and ligatures inside words.
_UNSET = str.maketrans({"\xad": "", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_VERB_FORMS = ("VBD", "VBN", "VBZ")  # asked, taken, gives
_TAGGER = "averaged_perceptron_tagger_eng"


def read_corpus(
    path: Path, length: int, language: Language | None = None, drop_verbs: bool = False
) -> WordList:
    """The text's different words of this length, in the order in which they first appear."""
    text = read_text(path).translate(_UNSET)
    language = language or guess_language(text)
    tokens = _without_verb_forms(text) if drop_verbs else regex.findall(_TOKEN, text)
    spellings = dict.fromkeys(map(language.normalise, dict.fromkeys(tokens)))
    words = tuple(w for w in spellings if is_letters(w) and len(split_tiles(w)) == length)
    if not words:
        raise InputError("no_words", f"{name_of(path)} has no words of {length} letters.")
    return WordList(words)


def _without_verb_forms(text: str) -> Iterator[str]:
    """Every token that NLTK does not tag as a past or third-person verb form."""
    try:
        from nltk.tag import PerceptronTagger

        tagger = PerceptronTagger()
    except ImportError:
        why = "Dropping verb forms needs NLTK: pip install 'hintsmith[tagger]'."
        raise HintsmithError("missing_extra", why) from None
    except LookupError:
        why = f"NLTK lacks its tagger's model: python -m nltk.downloader {_TAGGER}"
        raise HintsmithError("missing_extra", why) from None
    for sentence in regex.split(r"(?<=[.!?])\s+|\n\n", text):
        tagged = tagger.tag(regex.findall(rf"{_TOKEN}|\S", sentence))
        yield from (token for token, tag in tagged if tag not in _VERB_FORMS)
