"""Where things are stored. HINTSMITH_HOME moves all of it into one folder.

Every `hintsmith hint` comes through here, so the platforms' few rules are spelt out: a library
for them would add a tenth to its time.
"""

import os
import sys
from functools import lru_cache
from pathlib import Path

_HOME_VARIABLES = ("LOCALAPPDATA", "USERPROFILE") if sys.platform == "win32" else ("HOME",)


def chosen_home() -> Path | None:
    """HINTSMITH_HOME, if it is set."""
    home = os.environ.get("HINTSMITH_HOME")
    return Path(home).expanduser().absolute() if home else None


def config_folder() -> Path:
    """The folder for what the user edits: the settings."""
    return _folder("XDG_CONFIG_HOME", ".config")


def data_folder() -> Path:
    """The folder for what is worth keeping: the history, the journal and the extension."""
    return _folder("XDG_DATA_HOME", ".local/share")


def state_folder() -> Path:
    """The folder for what can be thrown away: the log, proofs and the running helper's record."""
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
