"""Reading a user's file as text, however it was saved."""

import codecs
import re
import sys
from pathlib import Path

from hintsmith.errors import InputError
from hintsmith.limits import MAX_FILE_BYTES

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive, spreadsheet or document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich text document",
}
_SAMPLE = 4096


def read_text(path: Path) -> str:
    """The text of a file, a pipe or `-` for standard input, with LF line ends."""
    return decode_text(read_bytes(path), name_of(path))


def name_of(path: Path) -> str:
    """What messages call a file."""
    name = "standard input" if str(path) == "-" else str(path)
    return name if name.isprintable() else repr(name)


def read_bytes(path: Path) -> bytes:
    """The bytes of a file, a pipe or `-`. Nothing past the size limit is read."""
    try:
        if str(path) == "-":
            content = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
        else:
            with path.open("rb") as file:
                content = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise InputError("bad_file", f"Cannot read {name_of(path)}: {why}.") from None
    _check_size(content, name_of(path))
    return content


def decode_text(content: bytes, name: str) -> str:
    """UTF-8 or UTF-16, marked or not, with LF line ends. Older encodings are never guessed."""
    _check_size(content, name)
    for start, kind in _NOT_TEXT.items():
        if content.startswith(start):
            raise InputError("bad_file", f"{name} is {kind}. Save it as plain text or CSV.")
    encoding = _encoding(content)
    try:
        text = _tidy(content.decode(encoding))
    except UnicodeDecodeError as error:
        line = _tidy(content[: error.start].decode(encoding)).count("\n") + 1
        why = f"this is not {encoding[:6].upper().rstrip('-')} text. Save the file as UTF-8."
        raise error_at("not_utf8", name, line, why) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise error_at("not_utf8", name, line, "this is binary data. Save the file as UTF-8 text.")
    return text


def error_at(code: str, name: str, line: int, why: str) -> InputError:
    """An error that names a file's line, counted from 1."""
    return InputError(code, f"{name}, line {line}: {why}", line=line)


def _check_size(content: bytes, name: str) -> None:
    if len(content) > MAX_FILE_BYTES:
        raise InputError("too_large", f"{name} is past the limit of {MAX_FILE_BYTES >> 20} MiB.")


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    # UTF-8 text has no bytes this low. In UTF-16 they are the high half of every line end and
    # of every Latin, Greek, Cyrillic, Hebrew or Arabic letter.
    sample = content[:_SAMPLE]
    even, odd = (len(re.findall(b"[\0-\6]", sample[start::2])) for start in (0, 1))
    if max(even, odd) * 32 <= len(sample):
        return "utf-8"
    return "utf-16-le" if odd > even else "utf-16-be"


def _tidy(text: str) -> str:
    """Files that were joined have a mark at each seam, and DOS ended a file with Ctrl+Z."""
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
