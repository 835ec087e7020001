"""What all stored files share: a version, a checked shape, turns at writing, and whole writes."""

import contextlib
import glob
import json
import os
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from hintsmith.errors import HintsmithError, InputError, printable

T = TypeVar("T")

_LOCK_SECONDS = 10


class Format(NamedTuple):
    """A kind of stored file. Its fields stand beside `version`, and `format` if it has a tag."""

    tag: str | None
    version: int
    code: str  # of the error for a file that is not sound
    error: type[HintsmithError] = InputError

    def dump(self, fields: dict[str, Any], **style: Any) -> str:
        """The JSON of a file with these fields, in a style of `json.dumps`."""
        tag = {"format": self.tag} if self.tag else {}
        return json.dumps({**tag, "version": self.version, **fields}, **style)

    def load(self, content: str | bytes, shape: type[T], name: object, **hooks: Any) -> T:
        """What a file's JSON holds. `name` is for messages, and `hooks` for `json.loads`."""
        return self.check(self.open(content, name, **hooks), shape, name)

    def open(self, content: str | bytes, name: object, **hooks: Any) -> dict[str, Any]:
        """The fields of a file's JSON, of which only the format and version are checked."""
        try:
            fields = json.loads(content, **hooks)
        except json.JSONDecodeError as error:
            cut_off = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
            what = "the file is cut off" if cut_off else "this is not JSON"
            why = printable(f"{name}, line {error.lineno}: {what} at column {error.colno}.")
            raise self.error(self.code, why, line=error.lineno) from None
        except RecursionError:
            raise self.fault(name, "it is nested too deeply") from None
        except ValueError as error:
            raise self.fault(name, error) from None
        return self._ours(fields, name)

    def check(self, fields: Any, shape: type[T], name: object) -> T:
        """The fields as a `shape`, which is any type that msgspec knows."""
        import msgspec  # a plain hint should not wait for it

        try:
            return msgspec.convert(self._ours(fields, name), shape)
        except msgspec.ValidationError as error:
            raise self.fault(name, re.sub(r"(.*) - at `\$\.(.*)", r"`\2: \1", str(error))) from None

    def _ours(self, fields: Any, name: object) -> dict[str, Any]:
        if not isinstance(fields, dict) or (self.tag and fields.get("format") != self.tag):
            raise self.fault(name, f'it lacks "format": "{self.tag}"' if self.tag else "no fields")
        version = fields.get("version")
        if type(version) is not int or version < 1:
            raise self.fault(name, f"`version` must be the number {self.version}")
        if version > self.version:
            raise self.error("newer_format", f"{name} is for a newer Hintsmith. Update Hintsmith.")
        return fields

    def fault(self, name: object, why: object) -> HintsmithError:
        return self.error(self.code, printable(f"{name}: {why!s:.200}."))


def read_current(path: Path, parse: Callable[[Path], T], absent: T, form: Format) -> T:
    """What `parse` makes of the file as it stands. It is asked again only after a change."""
    try:
        status = path.stat()
        found = _parsed(path, parse, (status.st_mtime_ns, status.st_size, status.st_ino))
    except (FileNotFoundError, NotADirectoryError):
        return absent
    except OSError as error:
        raise form.error(form.code, f"Cannot read {path}: {error.strerror}.") from None
    if isinstance(found, HintsmithError):
        raise found.with_traceback(None)
    return cast(T, found)


@lru_cache(maxsize=4)
def _parsed(path: Path, parse: Callable[[Path], object], edition: object) -> object:
    """What `parse` gives, or its error, so that a damaged file too is read only once."""
    try:
        return parse(path)
    except HintsmithError as error:
        return error


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes waiting while this one reads a file, changes it and writes it."""
    from filelock import FileLock, Timeout  # slow to import, and absent in the browser

    with _writing(path):
        try:
            with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                _parsed.cache_clear()  # two writes within one tick of the clock can look alike
                yield
        except Timeout:
            raise HintsmithError("cannot_write", f"Another process is holding {path}.") from None


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a file, and its folders, so that a reader or a crash sees all of it or none."""
    data = content.encode() if isinstance(content, str) else content
    with _writing(path):
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)  # so that a link stays a link
    _parsed.cache_clear()


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.draft")
    try:
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):  # a new file, or a disk that has no modes
                draft.chmod(target.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except FileNotFoundError:
        if not target.exists():  # or else a writer that finished meanwhile swept our draft away
            raise
        return
    finally:
        draft.unlink(missing_ok=True)
    for left in target.parent.glob(f".{glob.escape(target.name)}.????????.draft"):
        with contextlib.suppress(OSError):
            left.unlink()  # of a write that was killed


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        why = printable(f"Cannot write {path}: {error.strerror}.")
        raise HintsmithError("cannot_write", why) from None
