"""What people call their columns."""

import re
from typing import NamedTuple


class Role(NamedTuple):
    """A kind of column: what we call it, and patterns for the words that head it or rule it out."""

    name: str
    named: str
    unless: str = "(?!)"

    def heads(self, heading: str) -> bool:
        """Whether it heads such a column: 'answerWord' heads words, and 'word count' does not."""
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200]).lower()
        parts = re.findall(r"[^\W\d_]+|#", spaced)
        named = any(re.fullmatch(self.named, part) for part in parts)
        return named and not any(re.fullmatch(self.unless, part) for part in parts)


_WORDS = (
    r"(word|answer|solution|term|lemma|token|ngram|mot|palabra|palavra|parola)s?"
    r"|guess(es)?|entry|entries|wort|wörter|woord|слово|слова"
)
_FREQUENCIES = (
    r"fr[eé][qck]\w*|prob\w*|occurr?ences?|(count|weight|chance|prior)s?|odds"
    r"|häufigkeit|anzahl|частота"
)
# Numbers that grow with something other than a word's chance.
_OTHER_NUMBERS = (
    r"#|rank|rang|id|index|no|nr|num|number|row|line|day|date|year|puzzle|game|length|len|letters"
    r"|log\w*|zipf|cumulative|unnamed"
)
_FLAGS = "is|was|has|in|type|kind"

WORD = Role("word", _WORDS, unless=f"{_FREQUENCIES}|{_OTHER_NUMBERS}|{_FLAGS}")
FREQUENCY = Role("frequency", _FREQUENCIES, unless=_OTHER_NUMBERS)
OTHER_NUMBER = Role("number", _OTHER_NUMBERS)
TITLE = Role("title", rf"{_WORDS}|(word)?lists?|wordle|dictionary|vocabulary|title|names?|letters?")
ANSWER = Role("word", "word|answer|solution", unless=_FLAGS)
DATE = Role("date", "date")
MONTH = Role("month", "month")
PUZZLE = Role("number", "#|no|nr|num|number|puzzle|game|wordle|days?|offset", unless="id")
