"""Reading a user's file as text, however it was saved."""

import re
import sys
from pathlib import Path

from hintsmith.errors import InputError, printable
from hintsmith.limits import MAX_FILE_BYTES

# Older encodings are left out: a short list of words cannot tell one from the others of its kind.
_UNICODE = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive, spreadsheet or document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich text document",
}


def read_text(path: Path) -> str:
    """The text of a file, a pipe or `-` for standard input, with LF line ends."""
    return decode_text(read_bytes(path), name_of(path))


def name_of(path: Path) -> str:
    """What messages call a file."""
    return "standard input" if str(path) == "-" else printable(str(path))


def read_bytes(path: Path) -> bytes:
    """The bytes of a file, a pipe or `-`. Little past the size limit is read."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise InputError("bad_file", f"Cannot read {name_of(path)}: {why}.") from None


def decode_text(content: bytes, name: str) -> str:
    """UTF-8, UTF-16 or UTF-32, marked or not, with LF line ends."""
    import chardet  # slow to import, and most commands read no file

    if len(content) > MAX_FILE_BYTES:
        raise InputError("too_large", f"{name} is past the limit of {MAX_FILE_BYTES >> 20} MiB.")
    for start, kind in _NOT_TEXT.items():
        if content.startswith(start):
            raise InputError("bad_file", f"{name} is {kind}. Save it as plain text or CSV.")
    found = chardet.detect(content, include_encodings=_UNICODE.split(), no_match_encoding="utf-8")
    try:
        text = _tidy(content.decode(found["encoding"] or "utf-8"))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding)
        raise _unreadable(name, _tidy(before), f"not {error.encoding[:6].upper()} text") from None
    if control := re.search("[\0-\6]", text):
        raise _unreadable(name, text[: control.start()], "binary data")
    return text


def _unreadable(name: str, before: str, what: str) -> InputError:
    line = before.count("\n") + 1
    why = f"{name}, line {line}: this is {what}. Save the file as UTF-8 text."
    return InputError("not_utf8", why, line=line)


def _tidy(text: str) -> str:
    """Files that were joined have a mark at each seam, and DOS ended a file with Ctrl+Z."""
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
