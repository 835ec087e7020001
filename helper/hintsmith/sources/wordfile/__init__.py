"""Users' word files, in the forms that people really save them."""

import re
from pathlib import Path

from hintsmith.game.wordlist import WordList
from hintsmith.sources.text import decode_text, name_of, read_bytes
from hintsmith.sources.wordfile.arrays import read_json
from hintsmith.sources.wordfile.lines import content_lines
from hintsmith.sources.wordfile.lists import read_list
from hintsmith.sources.wordfile.reading import MAX_ENTRIES, Reading
from hintsmith.sources.wordfile.tables import read_table, table_separator

_HEAD = 2**14  # characters
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around what was copied from a chat or a README


def read_words(path: Path) -> WordList:
    """The words in a file, a pipe or `-`, as `accepted`."""
    return parse_words(read_bytes(path), name_of(path))


def parse_words(content: bytes, name: str) -> WordList:
    """The words in a file's bytes, as `accepted`. `name` is for messages: no file is opened."""
    text, reading = _FENCE.sub("", decode_text(content, name)), Reading(name)
    if not read_json(text, reading):
        _read_lines(text, reading)
    return reading.word_list()


def _read_lines(text: str, reading: Reading) -> None:
    """The head of a file shows its form. A long tail of bare words needs no closer look."""
    cut = text.find("\n", _HEAD)
    tail = text[cut:] if cut > 0 and text[cut:].replace("\n", "").isalpha() else ""
    lines = content_lines(text.removesuffix(tail), reading)
    if separator := table_separator(lines):
        read_table(content_lines(text, reading) if tail else lines, separator, reading)
    else:
        read_list(lines, reading)
        reading.add_bare(tail.split(None, MAX_ENTRIES))
