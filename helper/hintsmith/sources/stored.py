"""What all stored files share: a version, a checked shape, turns at writing, and whole writes."""

import contextlib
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
        try:
            fields = json.loads(content, **hooks)
        except json.JSONDecodeError as error:
            why = f"{name}, line {error.lineno}: this is not JSON, or it is cut off."
            raise self.error(self.code, why, line=error.lineno) from None
        except RecursionError:
            raise self.fault(name, "it is nested too deeply") from None
        except ValueError as error:
            raise self.fault(name, error) from None
        return self.check(fields, shape, name)

    def check(self, fields: Any, shape: type[T], name: object) -> T:
        """The fields as a `shape`, which is any type that msgspec knows."""
        import msgspec  # most people have no stored file, and their hints should not wait

        if not isinstance(fields, dict) or (self.tag and fields.get("format") != self.tag):
            raise self.fault(name, f'it lacks "format": "{self.tag}"' if self.tag else "no fields")
        version = fields.get("version")
        if type(version) is not int or version < 1:
            raise self.fault(name, f"`version` must be the number {self.version}")
        if version > self.version:
            raise self.error("newer_format", f"{name} is for a newer Hintsmith. Update Hintsmith.")
        try:
            return msgspec.convert(fields, shape)
        except msgspec.ValidationError as error:
            raise self.fault(name, re.sub(r"(.*) - at `\$\.(.*)", r"`\2: \1", str(error))) from None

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
    """An error is returned, so that a damaged file too is read only once."""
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
    target = Path(os.path.realpath(path))  # so that a link to the file stays a link
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}")
    with _writing(target):
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    _parsed.cache_clear()


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        why = printable(f"Cannot write {path}: {error.strerror}.")
        raise HintsmithError("cannot_write", why) from None
