"""The word lists that pages have sent, by digest. They live in memory only."""

import hashlib
from collections import OrderedDict
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct

from hintsmith.errors import InputError
from hintsmith.game.wordlist import WordList
from hintsmith.limits import MAX_WORDS

Count = Annotated[int, Meta(ge=0, le=2**53)]
_TOP_WEIGHT = 10**9
# Of lists, and of their words in all. A forgotten list only costs its sender one more message.
_KEPT, _WORDS_KEPT = 16, 50_000


class SentWords(Struct, forbid_unknown_fields=True):
    """A page's list: named by its digest, and spelt out when the helper does not know it."""

    digest: Annotated[str, Meta(max_length=64)]
    accepted: list[str] | None = None
    listed: list[str] = []
    weights: Annotated[list[Count], Meta(max_length=MAX_WORDS)] | None = None


def digest_of(accepted: list[str], listed: list[str], weights: list[int] | None = None) -> str:
    """SHA-256 of the lists, one entry a line and an empty line between lists."""
    parts = [accepted, listed] if weights is None else [accepted, listed, map(str, weights)]
    return hashlib.sha256("\n\n".join(map("\n".join, parts)).encode()).hexdigest()


def word_list(words: SentWords, kept: OrderedDict[str, WordList]) -> WordList:
    """The list that a message names or carries. Each step on `kept` is atomic, for threads."""
    with suppress(KeyError):
        kept.move_to_end(words.digest)
        return kept[words.digest]
    carried = kept[words.digest] = _carried(words)
    while len(lists := list(kept.values())) > 1 and _too_many(lists):
        kept.popitem(last=False)
    return carried


def _too_many(lists: list[WordList]) -> bool:
    words = sum(len(each.accepted) + len(each.listed) for each in lists)
    return len(lists) > _KEPT or words > _WORDS_KEPT


def _carried(words: SentWords) -> WordList:
    if words.accepted is None:
        raise InputError("unknown_words", "The helper does not know this word list. Send it.")
    # Otherwise one sender could put its own words under another's digest.
    if words.digest != digest_of(words.accepted, words.listed, words.weights):
        raise InputError("bad_request", "The digest is not that of the word list.")
    frequencies = None
    if words.weights is not None:
        if len(words.weights) != len(words.accepted):
            raise InputError("bad_request", "There must be one weight for each accepted word.")
        frequencies = dict(zip(words.accepted, words.weights, strict=True))
    return WordList(tuple(words.accepted), tuple(words.listed), frequencies, from_page=True)


def as_sent(words: WordList) -> dict[str, Any]:
    """A list as a page would send it: sorted, and with whole numbers for frequencies."""
    accepted, listed = sorted({*words.accepted, *words.listed}), sorted(set(words.listed))
    if not words.frequencies:
        return {"accepted": accepted, "listed": listed}
    most = max(words.frequencies.values()) or 1
    shares = (words.frequencies.get(word, 0) / most for word in accepted)
    weights = [max(round(share * _TOP_WEIGHT), int(share > 0)) for share in shares]
    return {"accepted": accepted, "listed": listed, "weights": weights}
