"""A reply gives words as they are typed. `spellings` adds how they are spelt, if that differs."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any

from hintsmith.rules.language import Language


def add_spellings(result: Any, language: Language) -> None:
    """Give a result the field. Only a game that folds accents has it, so it is in no class."""
    words = (text for text in _texts(result) if text in language.spellings)
    fields = result if isinstance(result, dict) else vars(result)
    fields["spellings"] = {word: language.spellings[word] for word in words}


def _texts(value: Any) -> Iterator[str]:
    value = vars(value) if is_dataclass(value) else value
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(each)
