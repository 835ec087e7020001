"""JSON: an array of words, of pairs or of objects, or an object from word to frequency."""

import json
import re
from typing import Any

from hintsmith.errors import InputError, quoted
from hintsmith.rules.wording import listing
from hintsmith.sources.text import error_at
from hintsmith.sources.wordfile.columns import Record, read_columns
from hintsmith.sources.wordfile.reading import Reading

_COMMENT_LINE = re.compile(r"^[ \t]*(?://|#).*", re.MULTILINE)
_LAST_COMMA = re.compile(r",(?=\s*[\]}])")
_KEY = re.compile(r'"\s*:')
_MOST_KEYS = 50


def read_json(text: str, reading: Reading) -> bool:
    """Take the words of a JSON file. False, with nothing taken, if it is not JSON."""
    if "[" not in text and "{" not in text:
        return False
    text = _COMMENT_LINE.sub("", text)
    if not text.lstrip().startswith(("[", "{")):
        return False
    try:
        value = _decode(_LAST_COMMA.sub("", text))
    except RecursionError:
        raise InputError("bad_file", f"{reading.name} is nested too deeply.") from None
    except json.JSONDecodeError as error:
        # An array in single quotes, or in none, still reads as a list. Keys would pass for words.
        if not _KEY.search(text):
            return False
        why = f"this is not valid JSON ({error.msg})."
        raise error_at("bad_file", reading.name, error.lineno, why) from None
    reading.place = "entry"
    items = _items(value, reading)
    reading.check_count(len(items))
    if items and all(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for item in items for key in item))[:_MOST_KEYS]
        _read_rows(keys, [[item.get(key) for key in keys] for item in items], reading)
    elif items and all(_is_pair(item) for item in items):
        _read_rows(None, items, reading)
    else:
        _read_strings(items, reading)
    return True


def _decode(text: str) -> Any:
    """Numbers come back as floats, however long. JSON Lines become an array."""
    try:
        return json.loads(text, parse_int=float)
    except json.JSONDecodeError as error:
        try:
            return json.loads(
                f"[{','.join(filter(str.strip, text.splitlines()))}]", parse_int=float
            )
        except json.JSONDecodeError:
            raise error from None


def _items(value: Any, reading: Reading) -> list[Any]:
    """The array, from inside any object that wraps it."""
    while isinstance(value, dict):
        inner = [key for key, item in value.items() if isinstance(item, list | dict) and item]
        if not inner:
            return [{"word": key, "frequency": item} for key, item in value.items()]
        inner = [key for key in inner if isinstance(value[key], list)] or inner
        if len(inner) > 1:
            raise InputError(
                "ambiguous_file",
                f"{reading.name} holds several lists, such as {listing(map(quoted, inner[:3]))}. "
                "Save the one that you mean as a file of its own.",
            )
        if len(value) > 1:
            reading.note(f"read only {quoted(inner[0])}")
        value = value[inner[0]]
    return list(value)


def _is_pair(item: Any) -> bool:
    return isinstance(item, list) and len(item) == 2 and float in map(type, item)


def _read_rows(keys: list[str] | None, rows: list[list[Any]], reading: Reading) -> None:
    records = [Record(at, list(map(_text, row))) for at, row in enumerate(rows, 1)]
    read_columns(Record(1, keys) if keys else None, records, reading)


def _read_strings(items: list[Any], reading: Reading) -> None:
    count = 0
    for at, item in enumerate(items, 1):
        group = item if isinstance(item, list) else [item]
        reading.check_count(count := count + len(group))
        for word in filter(None, map(_text, group)):
            reading.add(word, at)


def _text(value: Any) -> str:
    """In brackets where it is no word, so that `true` does not become one."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, float):
        return repr(value).removesuffix(".0") if value - value == 0 else f"({value})"
    return "" if value is None else f"({type(value).__name__})"
