"""How each language cases its letters, and which of them its games treat as one."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from hintsmith.errors import InputError, quoted
from hintsmith.rules.tiles import composed


@dataclass(frozen=True)
class Language:
    """Case and folding rules."""

    code: str
    name: str
    folds: Mapping[int, int] = field(default_factory=dict, compare=False, repr=False)
    dotless_i: bool = False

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
        """Capitals for showing, still one to a tile."""
        text = text.replace("i", "İ") if self.dotless_i else text
        return text.replace("ß", "ẞ").upper()


def _without_accents(letters: str) -> dict[int, int]:
    return {ord(c): ord(unicodedata.normalize("NFD", c)[0]) for c in letters}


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
        Language("az", "Azerbaijani", dotless_i=True),
        Language("bg", "Bulgarian", {ord("ѝ"): ord("и")}),
        Language("cs", "Czech"),
        Language("da", "Danish"),
        Language("de", "German"),
        Language("el", "Greek", _without_accents("άέήίόύώϊϋΐΰ") | _FINAL_SIGMA),
        Language("es", "Spanish", _without_accents("áéíóúü")),
        Language("fi", "Finnish"),
        Language("fr", "French", _without_accents("àâäçéèêëîïôöùûüÿ")),
        Language("he", "Hebrew", str.maketrans("ךםןףץ", "כמנפצ")),
        Language("it", "Italian", _without_accents("àèéìíòóùú")),
        Language("ja", "Japanese", _TO_HIRAGANA),
        KATAKANA,
        Language("nl", "Dutch", _without_accents("áäéèêëíïóöúü")),
        Language("no", "Norwegian"),
        Language("pl", "Polish"),
        Language("pt", "Portuguese", _without_accents("áàâãçéêíóôõúü")),
        Language("ru", "Russian", {ord("ё"): ord("е")}),
        Language("sv", "Swedish"),
        Language("tr", "Turkish", _without_accents("âîû"), dotless_i=True),
        Language("uk", "Ukrainian"),
    )
}


def language_named(code: str) -> Language:
    """The rules for a tag such as 'ru' or 'pt-BR'."""
    tag = code.strip().lower().replace("_", "-")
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
