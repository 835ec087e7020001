"""Reading a user's file as text, however it was saved."""

import sys
from pathlib import Path

from hintsmith.errors import InputError, printable
from hintsmith.limits import MAX_FILE_BYTES

# Older encodings are left out: a short list of words cannot tell one from the others of its kind.
_UNICODE = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"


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
    """The text that UTF-8, UTF-16 or UTF-32 spells, marked or not, with LF line ends."""
    import chardet  # slow to import, and most commands read no file

    if len(content) > MAX_FILE_BYTES:
        raise InputError("too_large", f"{name} is past the limit of {MAX_FILE_BYTES >> 20} MiB.")
    found = chardet.detect(content, include_encodings=_UNICODE.split(), no_match_encoding="utf-8")
    if found["encoding"] is None:
        if found["mime_type"] == "application/octet-stream":
            raise InputError("not_utf8", f"{name} is binary data. Save it as UTF-8 text or CSV.")
        why = f"{name} is not text but {found['mime_type']}. Save it as plain text or CSV."
        raise InputError("bad_file", why)
    try:
        return _tidy(content.decode(found["encoding"]))
    except UnicodeDecodeError as error:
        line = _tidy(error.object[: error.start].decode(error.encoding)).count("\n") + 1
        why = f"{name}, line {line}: this is not {error.encoding[:6].upper()} text."
        raise InputError("not_utf8", f"{why} Save the file as UTF-8 text.", line=line) from None


def _tidy(text: str) -> str:
    """The text with LF line ends, and without the marks that joined files have at each seam."""
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
