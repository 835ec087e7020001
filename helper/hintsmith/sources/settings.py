"""The user's settings: one TOML file, which need not exist."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from hintsmith.errors import InputError, quoted
from hintsmith.rules.wording import listing
from hintsmith.sources.home import config_folder, file_in

DEFAULT_PORT = 17935
SETTINGS_VERSION = 1


class Settings(NamedTuple):
    port: int = DEFAULT_PORT
    past_answers: bool = True
    update_history: bool = False  # once a day, by the running helper
    # From a name to `module:function`, or to a tree file relative to the settings' folder.
    strategies: Mapping[str, str] = MappingProxyType({})


_DEFAULTS = Settings()


def settings_path() -> Path:
    return file_in(config_folder(), "settings.toml")


def load_settings() -> Settings:
    """The settings as they stand now. The file is read again only when it has changed."""
    path = settings_path()
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return _DEFAULTS
    except OSError as error:
        raise InputError("bad_settings", f"Cannot read {path}: {error.strerror}.") from None
    return _read(path, (status.st_mtime_ns, status.st_size, status.st_ino))


@lru_cache(maxsize=1)
def _read(path: Path, edition: object) -> Settings:
    from hintsmith.sources.text import name_of, read_text

    return parse_settings(read_text(path), name_of(path))


def parse_settings(text: str, name: str) -> Settings:
    """The settings that a TOML text spells; `name` is for messages."""
    import tomllib  # most people have no settings, and should not wait for this

    try:
        given = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        why = "It is nested too deeply" if isinstance(error, RecursionError) else f"{error!s:.200}"
        raise InputError("bad_settings", f"{name} is not valid TOML. {why}.") from None
    version = given.pop("version", SETTINGS_VERSION)
    if type(version) is not int or version < 1:
        raise InputError(
            "bad_settings", f"{name}: `version` must be {SETTINGS_VERSION}, without quotes."
        )
    if version > SETTINGS_VERSION:
        raise InputError(
            "newer_format",
            f"{name} is for a newer Hintsmith: this one reads settings of version "
            f"{SETTINGS_VERSION}. Update Hintsmith.",
        )
    for key, value in given.items():
        if fault := _fault(key, value):
            raise InputError("bad_settings", f"{name}: {fault}")
    return Settings(**given)


def _fault(key: str, value: Any) -> str | None:
    """What is wrong with one setting, if anything."""
    match key:
        case "port":
            if type(value) is not int or not 1 <= value <= 65535:
                return "`port` must be a number from 1 to 65535, without quotes."
        case "past_answers" | "update_history":
            if type(value) is not bool:
                return f"`{key}` must be true or false, without quotes."
        case "strategies":
            return _strategies_fault(value)
        case _:
            known = listing(("version", *Settings._fields))
            return f"there is no setting {quoted(key)}. The settings are {known}."
    return None


def _strategies_fault(strategies: Any) -> str | None:
    if not isinstance(strategies, dict):
        return "`strategies` must be a table: put each under the line [strategies]."
    for name, source in strategies.items():
        if name in Settings._fields:
            return f"`{name}` must come before the line [strategies]."
        if not name.replace("-", "").replace("_", "").isalnum():
            return f"the strategy name {quoted(name)} may hold only letters, digits, - and _."
        if not isinstance(source, str) or not source:
            return f'the strategy {quoted(name)} must be "module:function" or a tree file\'s path.'
    return None
