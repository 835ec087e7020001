"""Plain lists: a word a line, or words between commas, semicolons or spaces."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from hintsmith.limits import MAX_ENTRIES
from hintsmith.rules.tiles import composed, is_letters, split_tiles
from hintsmith.sources.tables.columns import usual
from hintsmith.sources.tables.headings import TITLE, WORD
from hintsmith.sources.tables.lines import Line
from hintsmith.sources.tables.reading import HEADING, TEXT, Reading

_SEPARATORS = re.compile(r'[,;|\t"“”„«»\[\]{}，、；،]+')
_QUOTED = re.compile(r"\(?['‘`](.+)['’`]\)?|(.+)\.|\*\*(.+)\*\*")  # or ending a sentence, or bold
_MARKER = re.compile(r"\s*(?:[-*+•·](?: \[.\])?|\d+[.)])\s+")  # a bullet, tick box or number
_ASSIGNMENT = re.compile(r"[\w .:\[\]]{1,80}=\s*(?=[\[({])")  # const words = [
_SAMPLE = 2000
_TITLE_WORDS = 30
_PHRASE_WORDS = 8  # for a title above words of mixed lengths, which looks much like them


class _Entry(NamedTuple):
    """A line, as the words in each of its cells."""

    line: Line
    cells: list[list[str]]

    @property
    def words(self) -> list[str]:
        return list(chain.from_iterable(self.cells))


def read_list(lines: Sequence[Line], reading: Reading) -> list[str]:
    """The words of a list, without its title and any sentences."""
    entries, count = [], 0
    for line in lines:
        cells = _cells(line.text, reading)
        reading.check_count(count := count + sum(map(len, cells)))
        if cells:
            entries.append(_Entry(line, cells))
    titles = 0
    while titles < min(len(entries) - 1, 10) and _is_title(entries[titles], entries[titles + 1 :]):
        reading.leave_out(entries[titles].line.text.strip(), entries[titles].line.number, HEADING)
        titles += 1
    body = entries[titles:]
    length = _usual_length(_sample(body))
    cells = list(islice(chain.from_iterable(entry.cells for entry in body), _SAMPLE))
    spaced = 2 * sum(len(cell) > 1 for cell in cells) >= len(cells)
    words = []
    for entry in body:
        for word in _words(entry, length, spaced, reading):
            if is_letters(word):
                words.append(word)
            else:
                reading.leave_out(word, entry.line.number, "for holding more than letters")
    return words


def _cells(text: str, reading: Reading) -> list[list[str]]:
    if text.isalpha():
        return [[text]]
    if start := _MARKER.match(text) or _ASSIGNMENT.match(text):
        text = text[start.end() :]
    cells = [cell.split() for cell in _SEPARATORS.split(text, MAX_ENTRIES)]
    reading.check_count(max(len(cells), sum(map(len, cells))))
    unquoted = ([word for word in map(_unquoted, cell) if word] for cell in cells)
    return [cell for cell in unquoted if cell]


def _unquoted(word: str) -> str:
    """The word without its quotes; nothing, if it is mere punctuation."""
    if word.isalpha():
        return word
    if not any(map(str.isalnum, word)):
        return ""
    return match[match.lastindex or 0] if (match := _QUOTED.fullmatch(word[:200])) else word


def _words(entry: _Entry, length: int, spaced: bool, reading: Reading) -> list[str]:
    """A line's entries. Where spaces do not part the list's words, 'ice cream' is one."""
    line, cells = entry
    if len(cells) == 1 == len(cells[0]):
        return cells[0]
    if (label := _label(entry)) and _is_labelled_list(entry, length):
        reading.leave_out(" ".join(cells[0][:label]), line.number, HEADING)
        cells, label = [cells[0][label:], *cells[1:]], 0
    phrases = [len(cell) > 1 and not spaced and not _all_of(length, cell) for cell in cells]
    if label or 2 * sum(phrases) >= len(cells):
        reading.leave_out(line.text.strip(), line.number, TEXT)
        return []
    pairs = zip(cells, phrases, strict=True)
    return [word for cell, is_phrase in pairs for word in ([" ".join(cell)] if is_phrase else cell)]


def _label(entry: _Entry) -> int:
    """How many words of a line are a label such as 'My words:'."""
    return next((at for at, word in enumerate(entry.cells[0], 1) if word.endswith(":")), 0)


def _is_labelled_list(entry: _Entry, length: int) -> bool:
    """Whether the line is as 'Answers: crane, slate', and not as 'Author: Smith'."""
    rest = entry.words[_label(entry) :]
    return len(rest) > 1 and (_all_of(length, rest) or len(entry.cells) > 2)


def _is_title(entry: _Entry, below: Sequence[_Entry]) -> bool:
    words, others = entry.words, _sample(below)
    if len(words) > _TITLE_WORDS:
        return False
    length = _usual_length(others)
    if _label(entry):
        return not _is_labelled_list(entry, length)
    even = 10 * sum(_length(word) == length for word in others) >= 9 * len(others)
    fitting = sum(_all_of(length, [word]) for word in words)
    styled = _case(words) != Counter(_case([word]) for word in others).most_common(1)[0][0]
    if len(words) == 1:
        # WORDS is itself a word, and heads a list only where the alphabet would not put it.
        stray = words[0].lower() in ("word", "words") and words[0].lower() > min(others).lower()
        return TITLE.heads(words[0]) and (stray or styled or (even and not fitting))
    if all(map(WORD.heads, words)):
        return True
    if fitting == len(words):
        unspaced = len(below) > 1 and all(len(cell) == 1 for e in below[:20] for cell in e.cells)
        return (styled or unspaced) and len(entry.cells) == 1 and any(map(TITLE.heads, words))
    named = TITLE.heads(entry.line.text)
    if even and 2 * fitting < len(words) and (named or len(others) >= 3 * len(words)):
        return True
    is_phrase = len(words) <= _PHRASE_WORDS and any(len(cell) > 1 for cell in entry.cells)
    return is_phrase and (styled or (named and len(words) != len(below[0].words)))


def _sample(entries: Sequence[_Entry]) -> list[str]:
    return list(islice(chain.from_iterable(entry.words for entry in entries), _SAMPLE))


def _length(word: str) -> int:
    return len(split_tiles(composed(word[:200])))


def _usual_length(words: Sequence[str]) -> int:
    return usual(list(map(_length, words)))


def _all_of(length: int, words: Sequence[str]) -> bool:
    return all(is_letters(word) and _length(word) == length for word in words)


def _case(words: Sequence[str]) -> tuple[bool, bool]:
    text = "".join(words)
    return text.islower(), text.isupper()
