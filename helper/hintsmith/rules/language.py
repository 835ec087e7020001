"""How each language cases its letters, and which of them its games treat as one."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from hintsmith.errors import InputError, quoted
from hintsmith.rules.tiles import composed

BUILT_IN_LENGTHS = range(4, 9)
# The languages with a built-in list, and their letters beyond a to z.
ACCENTED = {"de": "äöüß", "es": "áéíñóúü", "fr": "àâäçéèêëîïôöùûüÿ", "pt": "áàâãçéêíóôõúü"}
_LOAN_WORDS = 0.02  # the share of an English list that may have accents
_SPELT_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}
# Their games differ in which of those letters have keys. Each usual way has a tag and a name.
_WAYS = {
    "de": ("äöüß", "German"),
    "de-ss": ("äöü", "German, with ß typed as SS"),
    "de-plain": ("", "German, with Ä, Ö, Ü and ß typed as AE, OE, UE and SS"),
    "es": ("ñ", "Spanish"),
    "es-accents": (ACCENTED["es"], "Spanish, with keys for accented letters"),
    "es-plain": ("", "Spanish, with Ñ typed as N"),
    "fr": ("", "French"),
    "fr-accents": (ACCENTED["fr"], "French, with keys for accented letters"),
    "pt": ("", "Portuguese"),
    "pt-accents": (ACCENTED["pt"], "Portuguese, with keys for accented letters"),
}


@dataclass(frozen=True)
class Language:
    """Case and folding rules."""

    code: str
    name: str
    folds: Mapping[int, int | str] = field(default_factory=dict, compare=False, repr=False)
    dotless_i: bool = False
    # How a game's words are spelt, by how they are typed, where the two differ.
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    @property
    def base(self) -> str:
        """The language's code without its way of typing: 'de' for 'de-plain'."""
        return re.split("[-+]", self.code)[0]

    @property
    def built_in(self) -> bool:
        """Whether it is one of the languages beside English that have a list of ours."""
        return self.base in ACCENTED

    def spelling(self, words: Mapping[str, str]) -> "Language":
        """These rules, showing typed words as they are spelt if that keeps a letter to a tile."""
        differing = {k: spelt for k, spelt in words.items() if spelt != k and len(spelt) == len(k)}
        return replace(self, spellings=differing)

    def spell(self, text: str) -> str:
        """Composed and in lower case, with every letter still its own."""
        if text.isascii() and not self.dotless_i:
            return text.lower()
        text = composed(text).replace("İ", "i")
        text = text.replace("I", "ı") if self.dotless_i else text
        return composed(text.lower())

    def normalise(self, text: str) -> str:
        """The one spelling that we compare and type: composed, lower-case and folded."""
        spelt = self.spell(text)
        return spelt if spelt.isascii() else spelt.translate(self.folds)

    def upper(self, text: str) -> str:
        """Capitals for showing, still one to a tile. Whole words are shown as they are spelt."""
        if self.spellings:
            text = " ".join(self.spellings.get(word, word) for word in text.split(" "))
        text = text.replace("i", "İ") if self.dotless_i else text
        return text.replace("ß", "ẞ").upper()


def _without_accents(letters: str) -> dict[int, int]:
    return {ord(c): ord(unicodedata.normalize("NFD", c)[0]) for c in letters}


def with_keys(base: str, keys: str) -> Language:
    """A built-in language whose game has keys for these of its letters, and folds the others."""
    kept = "".join(letter for letter in ACCENTED[base] if letter in keys)
    folded = "".join(letter for letter in ACCENTED[base] if letter not in keys)
    folds: dict[int, int | str] = {**_without_accents(folded)}
    if base == "de":
        folds = {ord(letter): _SPELT_OUT[letter] for letter in folded}
    if base == "fr":
        folds |= {ord("œ"): "oe", ord("æ"): "ae"}
    for code, (letters, name) in _WAYS.items():
        if code.startswith(base) and letters == kept:
            return Language(code, name, folds)
    return Language(f"{base}+{kept}", f"{_WAYS[base][1]}, with keys for {', '.join(kept)}", folds)


_TO_HIRAGANA = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}
_FINAL_SIGMA = {ord("ς"): ord("σ")}

# Lower-casing writes a final sigma of its own accord, so even "no folding" undoes that.
UNFOLDED = Language("und", "Any alphabet, no folding", _FINAL_SIGMA)
ENGLISH = Language("en", "English")
KATAKANA = Language("ja-kana", "Japanese, in katakana", {h: k for k, h in _TO_HIRAGANA.items()})

LANGUAGES = {
    language.code: language
    for language in (
        UNFOLDED,
        ENGLISH,
        *(with_keys(code[:2], keys) for code, (keys, _) in _WAYS.items()),
        Language("az", "Azerbaijani", dotless_i=True),
        Language("bg", "Bulgarian", {ord("ѝ"): ord("и")}),
        Language("cs", "Czech"),
        Language("da", "Danish"),
        Language("el", "Greek", _without_accents("άέήίόύώϊϋΐΰ") | _FINAL_SIGMA),
        Language("fi", "Finnish"),
        Language("he", "Hebrew", str.maketrans("ךםןףץ", "כמנפצ")),
        Language("it", "Italian", _without_accents("àèéìíòóùú")),
        Language("ja", "Japanese", _TO_HIRAGANA),
        KATAKANA,
        Language("nl", "Dutch", _without_accents("áäéèêëíïóöúü")),
        Language("no", "Norwegian"),
        Language("pl", "Polish"),
        Language("ru", "Russian", {ord("ё"): ord("е")}),
        Language("sv", "Swedish"),
        Language("tr", "Turkish", _without_accents("âîû"), dotless_i=True),
        Language("uk", "Ukrainian"),
    )
}


def language_named(code: str) -> Language:
    """The rules for a tag such as 'ru', 'pt-BR' or 'de-plain'. 'pt+ç' has a key for ç."""
    tag = composed(code).strip().lower().replace("_", "-")
    base, plus, keys = tag.partition("+")
    if plus and base in ACCENTED:
        return with_keys(base, keys)
    language = LANGUAGES.get(tag) or LANGUAGES.get(tag.partition("-")[0])
    if language is None:
        raise InputError(
            "unknown_language",
            f"There are no rules for the language {quoted(code)}. Choose from "
            f"{', '.join(LANGUAGES)}; 'und' suits any alphabet and folds nothing.",
        )
    return language


def guess_language(text: str) -> Language:
    """The rules that a text cannot be read without; otherwise no folding."""
    if "ı" in text or "İ" in text or "I\N{COMBINING DOT ABOVE}" in text:
        return LANGUAGES["tr"]
    if any(final in text for final in "ךםןףץ"):
        return LANGUAGES["he"]
    return UNFOLDED


def likely_language(words: Sequence[str]) -> str | None:
    """The code of the language whose accents these words have, if its games tend to ignore them."""
    accented = [UNFOLDED.spell(word) for word in words if not word.isascii()]
    letters = {letter for word in accented for letter in word if not letter.isascii()}
    for code, telling in (("es", "ñ"), ("pt", "ã"), ("fr", "è")):
        if telling in letters and letters <= {*ACCENTED[code], "œ", "æ"}:
            return code if len(accented) > _LOAN_WORDS * len(words) else None
    return None
