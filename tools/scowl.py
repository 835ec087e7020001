"""What SCOWL's lists say of a word: how common it is, and whether it is inflected."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hintsmith.game.usage import OTHER, PLAIN, PLURAL, STEM, SUFFIXED, UNKNOWN_SIZE, VARIANT

AMERICAN = ["english", "american"]
OTHER_SPELLINGS = ["british", "variant_1", "variant_2"]
EVERYDAY_SIZE = 35


@dataclass(frozen=True)
class Scowl:
    """Each lower-case word with the smallest size that holds it."""

    sizes: dict[str, int]
    american: dict[str, int]

    @classmethod
    def read(cls, folder: Path) -> "Scowl":
        return cls(_sizes(folder, AMERICAN + OTHER_SPELLINGS), _sizes(folder, AMERICAN))

    def size(self, word: str) -> int:
        return self.sizes.get(word, UNKNOWN_SIZE)

    def entry(self, word: str) -> str:
        """The word's line in an embedded list."""
        return f"{word} {self.size(word)} {chr(self.inflection(word))}{chr(self.form(word))}"

    def inflection(self, word: str) -> int:
        """A suffix counts only if its stem is about as common: CHAOS, TWEED and BLEED are plain."""
        if any(self._goes_with(word, stem) for stem in _plural_stems(word)):
            return PLURAL
        # With a plural of its own it is also a noun, as LIVER and ICING are.
        if not self._takes_s(word, slack=0) and any(
            self._goes_with(word, stem) and self._goes_with(word, sibling, slack=20)
            for stem, sibling in _suffixed_stems(word)
        ):
            return SUFFIXED
        return PLAIN

    def form(self, word: str) -> int:
        if self.american.get(word, UNKNOWN_SIZE) > self.size(word):
            return VARIANT
        return STEM if self._takes_s(word) else OTHER

    def _takes_s(self, word: str, slack: int = 10) -> bool:
        plurals = (word + "s", word + "es", word[:-1] + "ies")
        return any(
            word in _plural_stems(plural) and self._goes_with(word, plural, slack)
            for plural in plurals
            if plural in self.sizes
        )

    def _goes_with(self, word: str, relative: str, slack: int = 10) -> bool:
        """Whether the relative is about as common as the word. Past SCOWL, anything is."""
        return self.size(relative) <= max(self.size(word) + slack, EVERYDAY_SIZE)


def _sizes(folder: Path, spellings: list[str]) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for path in (p for spelling in spellings for p in folder.glob(f"{spelling}-words.*")):
        size = int(path.suffix[1:])
        # Games spell SAUTÉ without its accent.
        text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
        for word in re.sub("[\u0300-\u036f]", "", text).split():
            if re.fullmatch("[a-z]+", word):
                sizes[word] = min(size, sizes.get(word, size))
    if not sizes:
        sys.exit(f"There are no SCOWL lists in {folder}. Install Debian's scowl package.")
    return sizes


def _plural_stems(word: str) -> Iterator[str]:
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]
    if re.search("(s|x|z|ch|sh|o)es$", word):
        yield word[:-2]
    if word.endswith("ies"):
        yield word[:-3] + "y"


def _suffixed_stems(word: str) -> Iterator[tuple[str, str]]:
    """Each stem that the word could have, with a form that such a stem would also have."""
    for suffix, sibling in (("ed", "ing"), ("ing", "ed"), ("er", "est"), ("est", "er")):
        root = word.removesuffix(suffix)
        if root == word or len(root) < 2:
            continue
        yield root, root + sibling
        yield root + "e", root + ("eing" if suffix == "ed" and root.endswith("e") else sibling)
        if root[-1] == root[-2]:
            yield root[:-1], root + sibling
        if root.endswith("i"):
            yield root[:-1] + "y", root[:-1] + ("ying" if suffix == "ed" else "i" + sibling)
        if root.endswith("y") and suffix == "ing":
            yield root, root[:-1] + "ied"
