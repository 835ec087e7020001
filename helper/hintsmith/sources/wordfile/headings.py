"""What people call their columns."""

import re

_WORD_COLUMNS = re.compile(
    r"(word|answer|solution|term|lemma|token|ngram|mot|palabra|palavra|parola)s?"
    r"|guess(es)?|entry|entries|wort|wörter|woord|слово|слова"
)
_FREQUENCY_COLUMNS = re.compile(
    r"fr[eé][qck]\w*|prob\w*|occurr?ences?|(count|weight|chance|prior)s?|odds"
    r"|häufigkeit|anzahl|частота"
)
# Numbers that grow with something other than a word's chance.
_OTHER_COLUMNS = re.compile(
    r"rank|rang|id|index|no|nr|num|number|row|line|day|date|year|puzzle|game|length|len|letters"
    r"|log\w*|zipf|cumulative|unnamed"
)
_TITLES = re.compile(r"lists?|wordlists?|wordle|dictionary|vocabulary|title|names?|letters?")


def names_words(heading: str) -> bool:
    """'word' and 'Answer word', but not 'word count'."""
    other = names_frequencies(heading) or names_other_numbers(heading)
    return _holds(heading, _WORD_COLUMNS) and not other


def names_frequencies(heading: str) -> bool:
    return _holds(heading, _FREQUENCY_COLUMNS) and not names_other_numbers(heading)


def names_other_numbers(heading: str) -> bool:
    return heading == "#" or _holds(heading, _OTHER_COLUMNS)


def names_a_list(text: str) -> bool:
    """Whether a title could be made of this."""
    return _holds(text, _WORD_COLUMNS) or _holds(text, _TITLES)


def _holds(heading: str, names: re.Pattern[str]) -> bool:
    parts = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200]).lower())
    return any(map(names.fullmatch, parts))
