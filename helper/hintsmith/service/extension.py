"""The extension's own folder, which outlives upgrades."""

import contextlib
import json
import re
from pathlib import Path
from typing import TypedDict

from hintsmith.errors import InputError
from hintsmith.sources.bundle import extension_files, extension_folder
from hintsmith.sources.home import data_folder
from hintsmith.sources.stored import Format, write_atomically
from hintsmith.version import VERSION

MANIFEST = "manifest.json"
# The files that we put in a folder. No others are ever replaced or removed.
_INVENTORY = ".hintsmith.json"
_FORMAT = Format(None, 1, "bad_file")
_INSIDE = re.compile(r"(?:[\w-][\w.-]*/)*[\w-][\w.-]*")


class _Inventory(TypedDict):
    files: list[str]


def stable_folder() -> Path:
    return data_folder() / "extension"


def copy_extension(folder: Path) -> bool:
    """Make the folder hold this version's files. False if it did already."""
    if folder.exists() and folder.samefile(extension_folder()):
        return False
    files, earlier = extension_files(), _inventory(folder)
    if earlier is None and folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(
            "bad_file", f"{folder} holds other files. Move them, or name a new folder with --to."
        )
    stale = (earlier or set()) - files.keys()
    changed = [name for name in files if _content(folder / name) != files[name]]
    if not changed and not stale:
        return False
    _write_inventory(folder, stale | files.keys())
    # The manifest goes last, so that a copy cut short keeps its old version.
    for name in sorted(changed, key=lambda name: name == MANIFEST):
        write_atomically(folder / name, files[name])
    for name in stale:
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with contextlib.suppress(OSError):
                (folder / parent).rmdir()
    _write_inventory(folder, set(files))
    return True


def refresh_extension() -> bool:
    """After an upgrade, bring the stable folder up to date, if the user has one."""
    copied = copied_version()
    is_older = copied is not None and release(copied) < release(VERSION)
    return is_older and copy_extension(stable_folder())


def copied_version() -> str | None:
    """The version in the stable folder."""
    with contextlib.suppress(OSError, ValueError, RecursionError):
        match json.loads((stable_folder() / MANIFEST).read_bytes()):
            case {"name": "Hintsmith", "version": str(version)}:
                return version
    return None


def release(version: str) -> tuple[int, ...]:
    """A version in a form that sorts."""
    return tuple(map(int, re.findall(r"\d{1,9}", version)[:3]))


def _inventory(folder: Path) -> set[str] | None:
    if (content := _content(folder / _INVENTORY)) is None:
        return None
    names = _FORMAT.load(content, _Inventory, folder / _INVENTORY)["files"]
    return set(filter(_INSIDE.fullmatch, names))


def _write_inventory(folder: Path, names: set[str]) -> None:
    write_atomically(folder / _INVENTORY, _FORMAT.dump({"files": sorted(names)}))


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
