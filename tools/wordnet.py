"""What WordNet says that a word means, cut down to its commonest sense in one line."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

PARTS = ("noun", "verb", "adj", "adv")
# What a nudge may say of a word before it gives the meaning away.
KINDS = {
    "noun": "a noun",
    "verb": "a verb",
    "adj": "an adjective",
    "adv": "an adverb",
    "grammar": "one of the small words that hold a sentence together",
    "cry": "an exclamation",
    "number": "a number",
    "animal": "an animal",
    "body": "a part of the body",
    "clothing": "something to wear",
    "food": "food or drink",
    "material": "a substance or material",
    "person": "a person or being",
    "place": "a place",
    "plant": "a plant, or part of one",
    "thing": "a thing that people make",
}
# WordNet's numbers for its files of nouns.
_KIND_OF_FILE = {
    "05": "animal", "06": "thing", "08": "body", "13": "food", "15": "place", "18": "person",
    "20": "plant", "27": "material",
}  # fmt: skip
_PART_OF_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# WordNet's own rules for taking off a regular ending; the others are in its lists of exceptions.
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est:",
    "adv": "",
}
# Senses marked as disparaging, an ethnic slur or an obscenity, or defined as one.
_COARSE = re.compile(
    r";u (06717170|06718862|07124340) |offensive (term|name)|derogatory|street name|slang for sex"
)
_EXAMPLE = re.compile(r'[;:]? +"')  # an example starts with a quotation mark
_CLAUSE_END = re.compile(r"; *(?![^(]*\))")  # a semicolon outside brackets
_LONG_ENOUGH = 20  # a first clause shorter than this says too little alone


class Sense(NamedTuple):
    part: str
    kind: str  # one of KINDS
    gloss: str
    uses: int  # in WordNet's tagged texts
    aside: bool  # a name or a coarse sense, given only if the word has no other


@dataclass(frozen=True)
class WordNet:
    senses: dict[str, list[Sense]]  # for each part of speech in turn, in WordNet's order
    irregular: dict[tuple[str, str], list[str]]  # (word, part): its stems

    @classmethod
    def read(cls, folder: Path) -> "WordNet":
        if not (folder / "data.noun").exists():
            sys.exit(f"There is no WordNet in {folder}. Install Debian's wordnet-base package.")
        uses = {}
        for key, sense, count in map(str.split, _lines(folder / "cntlist.rev")):
            word, _, kind = key.partition("%")
            uses[word, _PART_OF_KEY[kind[0]], int(sense)] = int(count)
        senses, irregular = defaultdict(list), {}
        for part in PARTS:
            synsets = {line[:8]: line for line in _lines(folder / f"data.{part}")}
            for word, _, count, *rest in map(str.split, _lines(folder / f"index.{part}")):
                for number, offset in enumerate(rest[-int(count) :], 1):
                    synset = synsets[offset]
                    name = not re.search(rf" {re.escape(word)}[ (]", synset.partition("|")[0])
                    aside = name or bool(_COARSE.search(synset))
                    used = uses.get((word, part, number), 0)
                    kind = _KIND_OF_FILE.get(synset[9:11], part)
                    senses[word].append(Sense(part, kind, _definition(synset), used, aside))
            for word, *stems in map(str.split, _lines(folder / f"{part}.exc")):
                irregular[word, part] = stems
        return cls(dict(senses), irregular)

    def meaning(self, word: str, inflected: bool) -> tuple[str, str] | None:
        """The kind and text of the commonest sense. A stem's reads 'ROSE: any of many shrubs'."""
        own = [(sense, "") for sense in self.senses.get(word, ())]
        borrowed = [
            (sense, f"{stem.upper()}: ")
            for stem, part in self._stems(word, regular=inflected or not own)
            for sense in self.senses.get(stem, ())
            if sense.part == part and not sense.aside
        ]
        senses = [entry for entry in own + borrowed if not entry[0].aside] or own
        # One use in the tagged texts is mere chance, and a sort keeps WordNet's order among equals.
        senses.sort(key=lambda entry: -(entry[0].uses // 3))
        return next(((sense.kind, stem + sense.gloss) for sense, stem in senses), None)

    def _stems(self, word: str, regular: bool) -> Iterator[tuple[str, str]]:
        for part in PARTS:
            yield from (
                (stem, part) for stem in self.irregular.get((word, part), ()) if stem != word
            )
            if not regular or word.endswith("ss"):
                continue
            for rule in _ENDINGS[part].split():
                ending, _, stem_ending = rule.partition(":")
                if word.endswith(ending) and len(word) > len(ending) + 1:
                    yield word.removesuffix(ending) + stem_ending, part


def _lines(path: Path) -> list[str]:
    """The file's lines without the licence, which is indented."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line[0] != " "]


def _definition(synset: str) -> str:
    """The gloss without its examples and afterthoughts."""
    gloss = _EXAMPLE.split(synset.partition("| ")[2])[0].replace("`", "'")
    first, *rest = _CLAUSE_END.split(gloss.strip(" ;:"))
    return first if len(first) >= _LONG_ENOUGH else "; ".join([first, *rest[:1]])
