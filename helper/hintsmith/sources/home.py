"""Where things are stored. HINTSMITH_HOME moves all of it into one folder.

Every `hintsmith hint` comes through here, so the platforms' few rules are spelt out: a library
for them would add a tenth to its time.
"""

import os
import sys
from functools import lru_cache
from pathlib import Path

from hintsmith.errors import HintsmithError

_HOME_VARIABLES = ("LOCALAPPDATA", "USERPROFILE") if sys.platform == "win32" else ("HOME",)


def chosen_home() -> Path | None:
    """HINTSMITH_HOME, if it is set."""
    home = os.environ.get("HINTSMITH_HOME")
    return Path(home).expanduser().absolute() if home else None


def config_folder() -> Path:
    """For what the user edits: the settings."""
    return _folder("XDG_CONFIG_HOME", ".config")


def data_folder() -> Path:
    """For what is worth keeping: the history and the extension."""
    return _folder("XDG_DATA_HOME", ".local/share")


def state_folder() -> Path:
    """For what can be thrown away: the log and the running helper's record."""
    return _folder("XDG_STATE_HOME", ".local/state")


@lru_cache(maxsize=8)
def file_in(folder: Path, name: str) -> Path:
    """`folder / name`, for the files that every request looks at."""
    return folder / name


def xdg_folder(variable: str, default: str) -> Path:
    """A freedesktop.org base folder. By their rules, a relative setting is ignored."""
    folder = Path(os.environ.get(variable, ""))
    return folder if folder.is_absolute() else Path.home() / default


def _folder(variable: str, default: str) -> Path:
    # Every request asks, and building paths took a tenth of a plain hint's time.
    deciding = map(os.environ.get, ("HINTSMITH_HOME", variable, *_HOME_VARIABLES))
    return _find_folder(variable, default, *deciding)


@lru_cache(maxsize=8)
def _find_folder(variable: str, default: str, *_deciding: str | None) -> Path:
    if home := chosen_home():
        return home
    if sys.platform == "win32":
        return xdg_folder("LOCALAPPDATA", "AppData/Local") / "hintsmith"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/hintsmith"
    return xdg_folder(variable, default) / "hintsmith"


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a file, and its folders, so that a reader or a crash sees all of it or none."""
    target = Path(os.path.realpath(path))  # so that a link to the file stays a link
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise HintsmithError("cannot_write", f"Cannot write {path}: {error.strerror}.") from None
