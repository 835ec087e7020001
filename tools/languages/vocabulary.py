"""What the sources and the grammar say of a word: its form, its standing and how common it is."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from hintsmith.game.usage import DECLINED, PLAIN, PLURAL, SUFFIXED
from tools.languages.grammar import GRAMMARS, changed, with_endings
from tools.languages.sources import Sources

_NAMES = Path(__file__).with_name("names.txt")
LONGEST = 8
UNSEEN_SIZE = 90
_UNSEEN_RANK = 120_000  # stands in where only one corpus has the word
_RANK_AT_ZERO, _SIZES_A_DOUBLING, _LEAST_SIZE = 500, 10, 10


def bare(word: str) -> str:
    """The word without accents. Spanish ñ stays, as its word games have it."""
    if word.isascii():
        return word
    apart = unicodedata.normalize("NFD", word).replace("n\N{COMBINING TILDE}", "ñ")
    return "".join(letter for letter in apart if not unicodedata.combining(letter))


class Vocabulary:
    """One language's words. The other languages' sources help to tell names from words."""

    def __init__(self, sources: Sources, others: Sequence[Sources]) -> None:
        self.sources, self.grammar = sources, GRAMMARS[sources.code]
        self.seen = sources.spoken.keys() | sources.written.keys()
        self._entries = sources.checked | sources.playable | sources.lexemes
        self._bases = sorted(word for word in self._entries if len(word) <= LONGEST + 2)
        self._irregular = set(self.grammar.irregular.split())
        lines = map(str.split, _NAMES.read_text(encoding="utf-8").splitlines())
        self._labelled = {name for code, *names in lines if code == sources.code for name in names}
        # A name turns up in the corpora of every language, and in the word games of none.
        self.abroad = Counter(w for each in others for w in {*each.spoken, *each.written})
        self._played_abroad = set().union(*(each.playable for each in others))

    def has(self, word: str) -> bool:
        """Whether a dictionary has the word, for all that it can tell."""
        unaccented = self.sources.code == "es" and bare(word) in self.sources.playable
        return word in self._entries or unaccented

    @cached_property
    def verbs(self) -> dict[str, str]:
        """Each infinitive with its ending."""
        return {
            word: ending
            for ending, endings in self.grammar.conjugations.items()
            for word in self._bases
            if word.endswith(ending)
            and len(word) > len(ending)
            and self.has(word.removesuffix(ending) + endings.split()[0])
        }

    def _verb_forms(self, verb: str, ending: str, endings: str) -> list[str]:
        stem = verb.removesuffix(ending)
        return with_endings([stem, *changed(stem, self.grammar.stem_changes)], endings)

    def _of_verbs(self, table: dict[str, str], verbs: Iterable[str]) -> set[str]:
        forms = (self._verb_forms(v, self.verbs[v], table.get(self.verbs[v], "")) for v in verbs)
        return {form for each in forms for form in each if len(form) <= LONGEST and self.has(form)}

    @cached_property
    def conjugated(self) -> set[str]:
        return self._of_verbs(self.grammar.conjugations, self.verbs)

    @cached_property
    def participles(self) -> set[str]:
        return self._of_verbs(self.grammar.participles, self.verbs)

    def _plurals_of(self, word: str) -> list[str]:
        return list(filter(self.has, changed(word, self.grammar.plurals)))

    @cached_property
    def plurals(self) -> set[str]:
        bases = self.sources.headwords if self.sources.code == "de" else self._bases
        return {p for word in bases if 1 < len(word) <= LONGEST for p in self._plurals_of(word)}

    @cached_property
    def declined(self) -> set[str]:
        return {form for word in self._bases if len(word) <= LONGEST for form in self._forms(word)}

    def _forms(self, word: str) -> list[str]:
        """The word's feminine, or a German adjective's cases."""
        forms = list(filter(self.has, changed(word, self.grammar.declensions)))
        if self.sources.code == "de":  # only an adjective has the dative in -em
            return forms if any(form.endswith("em") for form in forms) else []
        if word in self.conjugated and not self.is_noun(word):
            return []
        # PLAZA is no form of PLAZO: a true feminine is the rarer of the two.
        return [form for form in forms if self._rarity(form) >= self._rarity(word)]

    def is_noun(self, word: str) -> bool:
        """Whether it is in use as a noun or an adjective: Wikipedia has its plural."""
        if self.sources.headwords and word not in self.sources.headwords:
            return False
        return any(plural in self.sources.written for plural in self._plurals_of(word))

    def is_headword(self, word: str) -> bool:
        """Whether it is a verb, a noun or an adjective, as a dictionary would enter it."""
        if word in self.verbs or word in self.sources.headwords or self.is_noun(word):
            return True
        if self.sources.code in ("de", "es"):
            return self.sources.code == "de" and bool(self._forms(word))
        # No verb has a form in -os, so PESO is a noun where PESCO is not.
        plurals = [plural for plural in self._plurals_of(word) if plural not in self.conjugated]
        return bool(plurals) and word not in self.plurals

    def inflection(self, word: str) -> int:
        """PLAIN, PLURAL, DECLINED, or SUFFIXED for a conjugated verb."""
        if word in self._irregular:
            return SUFFIXED
        if word not in self.verbs and (word in self.declined or word in self.participles):
            return DECLINED
        if self.is_headword(word):
            return PLAIN
        if word in self.plurals:
            return PLURAL
        return SUFFIXED if word in self.conjugated else PLAIN

    def size(self, word: str) -> int:
        """How rare the word is, on SCOWL's scale: ten more for each doubling of its rank."""
        if self._borne_by_people(word) or word in self._labelled:
            return UNSEEN_SIZE
        if self.inflection(word) != PLAIN:
            return self._rarity(word)
        # Each other word that it is also a form of takes half of its uses.
        others = sum(word in forms for forms in (self.conjugated, self.plurals))
        return min(self._rarity(word) + others * _SIZES_A_DOUBLING, UNSEEN_SIZE)

    def _rarity(self, word: str) -> int:
        if word not in self.seen:
            return UNSEEN_SIZE
        corpora = self.sources.spoken, self.sources.written
        rank = math.sqrt(math.prod(ranks.get(word, _UNSEEN_RANK) for ranks in corpora))
        return max(round(_SIZES_A_DOUBLING * math.log2(rank / _RANK_AT_ZERO)), _LEAST_SIZE)

    def _borne_by_people(self, word: str) -> bool:
        """Whether a name has the word's counts: PEDRO is a rare noun, whose plural nobody uses."""
        if word not in self.sources.names or self.abroad[word] < 2 or word in self.verbs:
            return False
        relatives = [*self._plurals_of(word), *self._forms(word)]
        if self.sources.code == "de":  # a name has a genitive
            relatives = [each for each in relatives if not each.endswith("s")]
        return self.seen.isdisjoint(relatives)

    def is_doubtful(self, word: str) -> bool:
        """Whether the word may be a name, an abbreviation or a slip, which a game would refuse."""
        if not self.has(word) or not re.search("[aeiouy]", bare(word)) or word in self._labelled:
            return True
        if self.sources.playable:
            if self.sources.code == "es" and re.search("[kw]", word):  # Scrabble has no such tiles
                return not self.is_headword(word)
            return self.sources.playable.isdisjoint((word, bare(word)))
        foreign = self.abroad[word] >= 2
        if self._borne_by_people(word) or (foreign and word not in self.sources.checked):
            return True
        if self.is_headword(word) or self.inflection(word) != PLAIN:
            return False
        return word in self.sources.names or (foreign and word not in self._played_abroad)

    def family(self, words: Sequence[str]) -> set[str]:
        """The words with their plurals, feminines and conjugations."""
        forms = set(words)
        for verb in forms & self.verbs.keys():
            stem = verb.removesuffix(self.verbs[verb])
            tables = self.grammar.conjugations, self.grammar.participles
            # Changes of vowel would lead to other verbs altogether.
            forms |= {f for t in tables for f in self._of_verbs(t, [verb]) if f.startswith(stem)}
        forms |= {form for word in forms for form in self._forms(word)}
        return forms | {plural for word in forms for plural in changed(word, self.grammar.plurals)}

    def spellings(self) -> set[str]:
        """Every word of the dictionaries as it is spelt, and those of this language's corpora."""
        words = self.sources.checked | self.sources.lexemes
        if self.sources.code == "es":  # the endings put back the accents that word games drop
            words |= self.conjugated | self.participles
            words |= {plural for word in words for plural in self._plurals_of(word)}
        else:
            words |= self.sources.playable
        words = {word for word in words if len(word) <= LONGEST}
        rarity: dict[str, int] = {}
        for word in words:
            rarity[bare(word)] = min(self._rarity(word), rarity.get(bare(word), UNSEEN_SIZE))
        words |= {word for word in self.seen if self._adds_to(word, rarity.get(bare(word)))}
        words |= self.sources.playable - set(map(bare, words))
        return {word for word in words if len(word) <= LONGEST}

    def _adds_to(self, word: str, known_rarity: int | None) -> bool:
        """Whether a word of the corpora is worth holding beside the dictionaries' words."""
        if known_rarity is not None:  # only as the commoner spelling
            return word != bare(word) and self._rarity(word) < known_rarity
        return self.has(word) or self.abroad[word] < len(GRAMMARS) - 1 or word in self.sources.names
