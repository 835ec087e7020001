"""Data between brackets: JSON, JSON Lines, and the lists and objects in a script."""

import codecs
import json
import re
from contextlib import suppress
from typing import Any

from hintsmith.errors import InputError, quoted
from hintsmith.rules.wording import listing
from hintsmith.sources.tables.columns import SAMPLE, Record, Table, are_labels
from hintsmith.sources.tables.headings import WORD
from hintsmith.sources.tables.reading import TEXT, Reading

_COMMENT_LINES = re.compile(r"^[ \t]*(?://.*|#.*|```\w*$|/\*(?s:.*?)(?:\*/|\Z))", re.MULTILINE)
_STRING = "|".join(rf"{quote}(?:[^{quote}\\\n]++|\\.)*+{quote}?" for quote in "\"'`")
_TOKEN = re.compile(
    rf"//.*|#.*|/\*(?s:.*?)(?:\*/|\Z)|(?P<bracket>[\[\]{{}}()])"
    rf"|(?P<text>{_STRING}|[-+\w$.]+)(?P<is_key>\s*(?::|=>?))?"
)
_BARE = re.compile(r"[\s,]*+(?=[\[{])")
_GIVES = r"(?:(?P<name>\b\w{1,80})(?::[^=\n]{1,40})? ?=|=|\bdefault|\breturn)"  # words: list =
_MAKER = r"(?:[\w.<>!&\[\] (]{0,40}?(?=[\[{]))??"  # new Set(, vec!, []string or nothing
_OPENING = r"[\[({](?:[\[({\s]|(?://|#).{0,200}+\n){0,200}+"  # brackets, among any comments
_ASSIGNED = re.compile(rf"""{_GIVES}\s*+{_MAKER}(?={_OPENING}(?:["'`]|\w+ ?:))""")
_SPLIT = re.compile(r"""("{3}|["'`])([\w\s,]{5,}+)\1\s*(?:\.\w+\(\))?\.split\(""")
_ABOUT = re.compile(r"_.*|meta\w*|info|sources?|credits|notes|stats", re.IGNORECASE)
_JSON = json.JSONDecoder(parse_int=str, parse_float=str)
_DEEPEST = 50


def read_literal(text: str, reading: Reading) -> list[Any] | None:
    """The rows that a file's brackets hold; None if it is no such file."""
    if (value := read_value(text, reading)) is None:
        return None
    reading.check_count(len(rows := _rows(value, reading)))
    return rows


def read_value(text: str, reading: Reading) -> Any:
    """The lists, dicts and strings that a file's brackets hold; None if it is no such file."""
    if not any(bracket in text for bracket in "[{("):
        return None
    if text.startswith("{\\rtf"):
        why = f"{reading.name} is a rich text document. Save it as plain text or CSV."
        raise InputError("bad_file", why)
    text = _COMMENT_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    if ".split(" in text:  # a list written as one string
        text = _SPLIT.sub(lambda string: str(string[2].replace(",", " ").split()), text)
    named: dict[str, Any] = {}
    bare, at = [], 0
    while start := _BARE.match(text, at) or _ASSIGNED.search(text, at):
        value, at = _parse(text, start.end(), reading)
        if value is None:
            return None
        if start.re is _BARE:
            bare.append(value)
        else:
            named[start["name"] or f"list {len(named) + 1}"] = value
    if not (bare or named):
        return None
    if bare and (rest := text[at:].strip(" \t\n,;")):
        reading.leave_out(rest, text.count("\n", 0, at) + 1, TEXT)
    reading.place = "entry"
    return bare[0] if len(bare) == 1 else bare or named


def _parse(text: str, start: int, reading: Reading) -> tuple[Any, int]:
    """The lists, dicts and strings in the bracket at `start`, and where it ends.

    None if it is nothing but words, unquoted or cut off, which still read as a plain list.
    """
    with suppress(ValueError, RecursionError):  # the same, ten times as fast
        return _JSON.raw_decode(text, start)
    outer: list[tuple[list[Any], Any]] = []  # the items and the key of each open bracket's parent
    items: list[Any] = []
    key, has_keys, has_strings = None, False, False
    for token in _TOKEN.finditer(text, start):
        bracket, written, is_key = token.groups()
        if is_key:
            key, has_keys = _unquoted(written), True
        elif written:
            has_strings = has_strings or written[0] in "\"'`"
            items.append((key, _cell(written)))
            reading.check_count(len(items))
        elif bracket in ("[", "{", "("):
            outer.append((items, key))
            items, key = [], None
            if len(outer) > _DEEPEST:
                raise InputError("bad_file", f"{reading.name} is nested too deeply.")
        elif bracket:
            value = dict(items) if key is not None else [item for _, item in items]
            items, key = outer.pop()
            items.append((key, value))
            if not outer:
                return value if has_keys or has_strings else None, token.end()
    if has_keys:
        why = "this bracket is never closed. The file may be cut off."
        raise reading.error(text.count("\n", 0, start) + 1, why, "bad_file")
    return None, len(text)


def _unquoted(written: str) -> str:
    text = written.strip(written[0]) if written[0] in "\"'`" else written
    if "\\" in text:
        escaped = text.replace("\\/", "/").encode("raw_unicode_escape")
        text = codecs.decode(escaped, "raw_unicode_escape", "replace")
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins pairs
    return text.strip()


def _cell(written: str) -> str:
    """A value as a cell. A name goes in brackets, so that `true` does not become a word."""
    if written[0].isalpha():
        return "" if written in ("null", "None") else f"({written})"
    return _unquoted(written)


def _rows(value: Any, reading: Reading) -> list[Any]:
    """The list of rows, from inside any object that wraps it."""
    while isinstance(value, dict):
        inner = [key for key, item in value.items() if item and isinstance(item, list | dict)]
        if not inner:
            is_record = any(WORD.heads(str(k)) and _text(v).isalpha() for k, v in value.items())
            return [value] if is_record else list(value.items())
        if len(inner) == len(value) and (rows := _keyed_rows(value)):
            return rows
        inner = [key for key in inner if not _ABOUT.fullmatch(str(key))] or inner
        lists = [key for key in inner if isinstance(value[key], list)]
        inner = lists or [key for key in inner if WORD.heads(str(key))] or inner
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


def _keyed_rows(value: dict[Any, Any]) -> list[Any]:
    """The rows of an object whose keys are data, such as days, years or words, and not names."""
    items = list(value.values())
    numbered = all(re.search(r"^\d|20\d\d$", str(key)) for key in value)
    if all(isinstance(item, dict) for item in items):
        if numbered and all(str(key)[:1].isdigit() for key in items[0]):  # by year, then by day
            return [pair for item in items for pair in item.items()]
        if numbered or len(items) > max(map(len, items)):
            return [{"": key, **item} for key, item in value.items()]
    elif all(isinstance(item, list) for item in items):
        rows = [row for item in items for row in item]
        pairs = [(key, row) for key, item in value.items() for row in item]
        dated = numbered and any(len(str(key)) > 2 for key in value)  # or else the keys are lengths
        if all(isinstance(row, str) and (dated or row[:1].isdigit()) for row in rows):
            return pairs
        if all(isinstance(row, dict) for row in rows) and all(map(_is_dated, rows)):
            return [{"": key, **row} for key, row in pairs]
        if numbered:
            return rows
    return []


def _is_dated(record: dict[Any, Any]) -> bool:
    """Whether the record says when its key was the answer, and has no word of its own."""
    return "date" in record and not any(WORD.heads(str(name)) for name in record)


def as_table(rows: list[Any], reading: Reading) -> Table:
    header = None
    if rows and all(isinstance(row, dict) for row in rows):
        keys = list(dict.fromkeys(key for row in rows for key in row))[:SAMPLE]
        header = Record(1, tuple(map(str, keys)))
        reading.check_count(len(rows) * len(keys) // 10)
        rows = [[row.get(key, "") for key in keys] for row in rows]
    elif not _are_rows(rows):
        rows = [[cell] for row in rows for cell in (row if isinstance(row, list) else [row])]
        reading.check_count(len(rows))
    records = [Record(at, tuple(map(_text, row))) for at, row in enumerate(rows, 1)]
    return Table(records, reading, header)


def _are_rows(items: list[Any]) -> bool:
    """Whether the items are an object's pairs, or lists with a number, date or label."""
    if all(isinstance(item, tuple) for item in items):
        return True
    if not all(isinstance(item, list) and len(item) > 1 for item in items):
        return False
    labelled = are_labels([_text(item[-1]) for item in items], len(items))
    return labelled or any(re.search(r"\d|\(", _text(cell)) for cell in items[0] + items[-1])


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return " ".join(value)
    return _cell(type(value).__name__ if isinstance(value, list | dict) else str(value))
