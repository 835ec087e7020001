"""Users' word files, in the forms that people really save them."""

import re
from pathlib import Path

from hintsmith.game.wordlist import WordList
from hintsmith.sources.text import decode_text, name_of, read_bytes
from hintsmith.sources.wordfile.arrays import read_json
from hintsmith.sources.wordfile.lines import content_lines
from hintsmith.sources.wordfile.lists import read_list
from hintsmith.sources.wordfile.reading import Reading
from hintsmith.sources.wordfile.tables import read_table

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around what was copied from a chat or a README


def read_words(path: Path) -> WordList:
    """The words in a file, a pipe or `-`, as `accepted`."""
    return parse_words(read_bytes(path), name_of(path))


def parse_words(content: bytes, name: str) -> WordList:
    """The words in a file's bytes, as `accepted`. `name` is for messages: no file is opened."""
    text, reading = _FENCE.sub("", decode_text(content, name)), Reading(name)
    if not read_json(text, reading):
        lines = content_lines(text, reading)
        if not read_table(lines, reading):
            read_list(lines, reading)
    return reading.word_list()
