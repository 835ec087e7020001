"""Word files: a plain list, or a table with a column of words and perhaps their frequencies."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hintsmith.errors import InputError
from hintsmith.game.wordlist import WordList
from hintsmith.limits import MAX_ENTRIES
from hintsmith.rules.tiles import is_letters
from hintsmith.rules.wording import listing
from hintsmith.sources.tables.cells import WIDEST, is_header, split_line, split_table
from hintsmith.sources.tables.columns import SAMPLE, Record, Table, are_labels
from hintsmith.sources.tables.frequencies import frequency_column, read_frequencies
from hintsmith.sources.tables.headings import WORD
from hintsmith.sources.tables.lines import Line, content_lines
from hintsmith.sources.tables.lists import read_list
from hintsmith.sources.tables.literals import as_table, read_literal
from hintsmith.sources.tables.numbers import is_number
from hintsmith.sources.tables.reading import HEADING, TEXT, Reading
from hintsmith.sources.text import decode_text, name_of, read_bytes

_SEPARATORS = (*"\t;|,:=", " - ", " ")
_HEAD = 2**14  # characters
# A spelling dictionary: its size, then words with the codes of their endings, as apple/SM.
_HUNSPELL = re.compile(r"\A\d+\s*\n|^\w*[^\W\dA-Z]/[A-Z\d]+$", re.MULTILINE)

_Found = tuple[list[str], dict[str, float]]  # words, and the frequencies of those that have one


def read_words(path: Path) -> WordList:
    """The words in a file, a pipe or `-`, as `accepted`."""
    return parse_words(read_bytes(path), name_of(path))


def parse_words(content: bytes, name: str) -> WordList:
    """The words in a file's bytes, as `accepted`. `name` is for messages: no file is opened."""
    text, reading = decode_text(content, name), Reading(name)
    rows = read_literal(text, reading)
    words, frequencies = _from_lines(text, reading) if rows is None else _from_rows(rows, reading)
    reading.check_count(len(words))
    if not words:
        raise InputError("no_words", " ".join([f"{name} holds no words.", *reading.notes]))
    odds = frequencies if any(frequencies.values()) else None
    return WordList(tuple(dict.fromkeys(words)), frequencies=odds, notes=reading.notes)


def _from_rows(rows: list[Any], reading: Reading) -> _Found:
    """The words in a literal's rows. Bare words skip the table, which takes five times as long."""
    if all(isinstance(row, str) and row.isalpha() for row in rows):
        return rows, {}
    return _from_table(as_table(rows, reading))


def _from_lines(text: str, reading: Reading) -> _Found:
    """The words in a text. Its head shows its form, and a tail of bare words is just split."""
    if "/" in text and _HUNSPELL.search(text, 0, _HEAD):
        text = re.sub(r"(?<=\w)(?:[/\t]| +\w\w:).*", "", text)
    cut = text.find("\n", _HEAD)
    tail = text[cut:] if cut > 0 and text[cut:].replace("\n", "").isalpha() else ""
    lines = content_lines(text.removesuffix(tail), reading)
    if mark := _separator(lines[:SAMPLE]):
        lines = content_lines(text, reading) if tail else lines
        table = split_table(lines, mark, _is_data, reading)
        del lines  # a quarter of a long table's memory
        return _from_table(table, continental=mark == ";")
    return read_list(lines, reading) + tail.split(None, MAX_ENTRIES), {}


def _from_table(table: Table, continental: bool = False) -> _Found:
    reading, header = table.reading, table.header
    # A header in unknown words could be a damaged first row, so it is named too.
    unknown = [header] if header and not any(map(WORD.heads, header.cells)) else []
    for title in (*table.titles, *unknown):
        reading.leave_out(title.text, title.line, HEADING)
    if not table.columns:
        return [], {}
    words = table.column(WORD, is_letters) if table.width > 1 else 0
    counts = frequency_column(table, words)
    if unused := [table.name(at) for at in table.columns if at not in (words, counts)]:
        reading.note(f"did not use {listing([*unused[:5], 'others'] if unused[5:] else unused)}")
    rows = []
    for row in table.records:
        if is_letters(row.cell(words)):
            rows.append(row)
        elif row.text:
            reading.leave_out(row.text, row.line, TEXT)
    if counts is None:
        return [row.cell(words) for row in rows], {}
    return read_frequencies(table, rows, words, counts, continental)


def _separator(sample: Sequence[Line]) -> str | None:
    """What parts the columns, if the lines are a table."""
    if not sample or any(len(line.text) > WIDEST for line in sample):
        return None
    tried = {mark: [split_line(line, mark) for line in sample] for mark in _SEPARATORS}
    mark = max(tried, key=lambda mark: _evidence(tried[mark], mark))
    rows = tried[mark]
    first = next((at for at, row in enumerate(rows[:10]) if _is_data(row)), 0)
    titles = first if sum(map(_is_data, rows)) > 1 else 0
    return mark if 2 * _evidence(rows, mark) >= len(rows) - titles else None


def _evidence(rows: Sequence[Record], mark: str) -> int:
    """How many rows speak for a table with this separator."""
    for at, row in enumerate(rows[:10]):
        below = rows[at + 1 :]
        # With spaces alone, 'My word list' would pass for a header.
        if is_header(row, below, _is_data) and (not below or _has_columns(row, below, mark)):
            return len(below) + 1
    if _is_labelled(rows):
        return len(rows)
    if (defined := sum(map(_is_defined, rows))) > max(1, len(rows) / 2):
        return defined
    count = sum(map(_is_data, rows))
    return count if count > 1 or _is_data(rows[-1]) else 0  # one alone is a title with a year


def _is_data(row: Record) -> bool:
    """Whether the row has a word beside a number."""
    return any(map(is_letters, row.cells)) and any(map(is_number, row.cells))


def _is_defined(row: Record) -> bool:
    """Whether the row has a word before a phrase, as in a glossary."""
    phrase = row.cell(1).split()
    return is_letters(row.cell(0)) and len(set(map(len, phrase))) > 1 and is_letters(phrase[0])


def _is_labelled(rows: Sequence[Record]) -> bool:
    """Whether one column has words and all the others labels, below what may be a header."""
    rows = rows[1:] if len(rows) > 2 else rows
    if len(rows) < 2 or len({len(row.cells) for row in rows}) > 1:
        return False
    columns = [cells for cells in zip(*(row.cells for row in rows), strict=True) if any(cells)]
    varied = [cells for cells in columns if not are_labels(list(filter(None, cells)), len(rows))]
    return len(columns) > len(varied) == 1 and any(map(is_letters, varied[0]))


def _has_columns(header: Record, below: Sequence[Record], mark: str) -> bool:
    """Whether the other columns hold something else than more of the same words."""
    at = next(at for at, cell in enumerate(header.cells) if WORD.heads(cell))
    words = [row.cell(at) for row in below if is_letters(row.cell(at))]
    rest = [cell for row in below for cell in row.cells[:at] + row.cells[at + 1 :] if cell]
    alike = len({len(cell) for cell in (*words, *rest)}) == 1 and all(map(is_letters, rest))
    could_be_a_title = mark == " " and alike and len(set(rest)) == len(rest)
    return 2 * len(words) >= len(below) and not could_be_a_title
