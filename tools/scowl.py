"""What SCOWL's lists say of a word: how common it is, and whether it is inflected."""

import codecs
import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hintsmith.game.usage import (
    NOUN,
    OFFENSIVE,
    OTHER,
    PLAIN,
    PLURAL,
    SUFFIXED,
    UNKNOWN_SIZE,
    VARIANT,
)

AMERICAN = ["english", "american"]
OTHER_SPELLINGS = ["british", "variant_1", "variant_2"]
EVERYDAY_SIZE = 35

# Slurs and obscenities, which Debian's SCOWL does not mark. Model-labelled, and in ROT13.
_TABOO = codecs.decode(
    "nefrubyr nffubyr ovgpu oybjwbo obyybpx ohyyfuvg puvax pbpxfhpxre pbbyvr pbba phag qntb "
    "qnexvr qnexl qvpxurnq qvyqb qlxr snt snttbg sntbg shpx shpxre shpxurnq tbbx ubzb ubaxvr "
    "ubaxl xvxr xenhg zbgureshpxre zhynggb arterff arteb avttn avttnm avttre cvpxnavaal cbbsgre "
    "chffl erqfxva ergneq fuvg fuvggl fyhg fyhggl fcnfgvp fcvp fcvpx fdhnj gvggl gbjryurnq genaal "
    "gjng jnax jnaxre jrgonpx juber jbt jbc lvq",
    "rot13",
).split()
# These are not suggested either, but may still be likely answers: many have a harmless sense.
_COARSE = codecs.decode(
    "nefr nefrq nefrubyr nffrf onyyfnpx ovzob ovag obpur obare obbo obbat ohttre ohggshpx pubqr "
    "pyvg pbpx pbbpu pbbyl pbbmr penc pencl phz phaal phagl qvpx qvxrl qvcfuvg qbat qbhpur qlxrq "
    "qlxrl snttl snaal sneg sngfb srypu shone tvzc tvzcl tvamb tvccb tvccl tbbxl tblvz tlc tlcb "
    "tlccrq tlccb tlccl tlcfl unysoerrq unaqwbo uror ubefrfuvg uhffl vawha wnpxbss wnc wrjrq "
    "wrjvr wvfz wvmm xnssve xnsve ynovn yrfob yrmrf yrmmn yrmml yhoen znzzl zvpx zvqtrg zvys "
    "zvatr zbat zhag zlnyy anapr anapl anmv avter abbxvr abbxl cnxv crpxre cravf cvxrl cvff "
    "cvffrq cvffl cbzzl cbapr cbapl cbbs cbbsl cbbir cbea cbeab cbeal cbhs cevpx chorf dhvz encr "
    "encrq encre encvat encvfg fnzob fpuybat funt funeg fung furznyr fuvgr fuvgurnq fughc fxnax "
    "fcnm fcnmm fcvx gneq gvg gheq ihyin jnaxl jnmbb juvgrl juvgl mnzob",
    "rot13",
).split()
# Those of both lists whose -ed and -ing are no better; SPICED has nothing to do with its stem.
_VERBS = codecs.decode("ovgpu ohyyfuvg sneg shpx cvff funt fuvg jnax juber", "rot13").split()


@dataclass(frozen=True)
class Scowl:
    """Each lower-case word and possessive with the smallest size that holds it."""

    sizes: dict[str, int]
    american: dict[str, int]

    @classmethod
    def read(cls, folder: Path) -> "Scowl":
        return cls(_sizes(folder, AMERICAN + OTHER_SPELLINGS), _sizes(folder, AMERICAN))

    def size(self, word: str) -> int:
        return self.sizes.get(word, UNKNOWN_SIZE)

    def is_unfit(self, word: str) -> bool:
        """Whether the word, or a word that it inflects, is a slur or an obscenity."""
        stems = [word]
        if self.inflection(word) == PLURAL or word not in self.sizes:
            stems += _plural_stems(word)
        if self.inflection(word) == SUFFIXED:
            stems += [s for s, _ in _suffixed_stems(word) if s in _VERBS]
        return self.form(word) == OFFENSIVE or any(stem in _COARSE + _TABOO for stem in stems)

    def inflection(self, word: str) -> int:
        """PLURAL, SUFFIXED or PLAIN. The stem must be about as common, so CHAOS is plain."""
        if any(self._goes_with(word, stem) for stem in _plural_stems(word)):
            return PLURAL
        # With a plural of its own it is also a noun, as LIVER and ICING are.
        if self._has_plural(word):
            return PLAIN
        for stem, sibling in _suffixed_stems(word):
            if self._goes_with(word, stem) and self._goes_with(word, sibling, slack=20):
                return SUFFIXED
        return PLAIN

    def form(self, word: str) -> int:
        if any(stem in _TABOO for stem in (word, *_plural_stems(word))):
            return OFFENSIVE
        if self.american.get(word, UNKNOWN_SIZE) > self.size(word):
            return VARIANT
        possessive = word + "'s"
        return NOUN if possessive in self.sizes and self._goes_with(word, possessive) else OTHER

    def _has_plural(self, word: str) -> bool:
        return word + "s" in self.sizes and self._goes_with(word, word + "s", slack=0)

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
            if re.fullmatch("[a-z]+('s)?", word):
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
        if suffix == "ing":  # many verbs have no -ed
            for stem in (root, root + "e", root[:-1] if root[-1] == root[-2] else root):
                yield stem, stem + "s"
                yield stem, re.sub("y$", "i", stem) + "es"
