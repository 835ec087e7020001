"""Users' word files."""

from pathlib import Path

from hintsmith.errors import InputError
from hintsmith.game.wordlist import WordList


def parse_words(content: bytes, name: str) -> WordList:
    """The words in a file's bytes, as `accepted`; `name` is for messages."""
    try:
        return WordList(tuple(content.decode("utf-8-sig").split()))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError("not_utf8", f"{name}, line {line}: not UTF-8.", line=line) from None


def read_words(path: Path) -> WordList:
    """The words in a file, as `accepted`."""
    try:
        return parse_words(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError("bad_file", f"Cannot read {path}: {error.strerror}.") from None
