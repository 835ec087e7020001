"""The user's settings: one TOML file, which need not exist."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from hintsmith.errors import quoted
from hintsmith.rules.wording import listing
from hintsmith.sources.home import config_folder, file_in
from hintsmith.sources.stored import Format, read_current

DEFAULT_PORT = 17935
_FORMAT = Format(None, 1, "bad_settings")


@dataclass(frozen=True)
class Settings:
    port: int = DEFAULT_PORT
    past_answers: bool = True
    update_history: bool = False  # once a day, by the running helper
    journal: bool = True  # whether finished games may be kept
    # From a name to `module:function`, or to a tree file relative to the settings' folder.
    strategies: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 1 <= self.port <= 65535:
            raise ValueError("`port` must be a number from 1 to 65535")
        for name, source in self.strategies.items():
            if not name.replace("-", "").replace("_", "").isalnum():
                raise ValueError(f"the name {quoted(name)} may hold only letters, digits, - and _")
            if not source:
                raise ValueError(f'{quoted(name)} must be "module:function" or a tree file\'s path')


_DEFAULTS = Settings()


def settings_path() -> Path:
    return file_in(config_folder(), "settings.toml")


def load_settings() -> Settings:
    """The settings as they stand now."""
    return read_current(settings_path(), _read, _DEFAULTS, _FORMAT)


def _read(path: Path) -> Settings:
    # TOML begins with ASCII, as JSON does. Loading `decode_text` would double a hint's time.
    encoding = json.detect_encoding(path.read_bytes())
    return parse_settings(path.read_text(encoding, errors="replace"), str(path))


def parse_settings(text: str, name: str) -> Settings:
    """The settings that a TOML text spells; `name` is for messages."""
    import tomllib  # most people have no settings, and their hints should not wait

    try:
        given = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        why = "It is nested too deeply" if isinstance(error, RecursionError) else error
        raise _FORMAT.fault(name, f"this is not valid TOML. {why}") from None
    known = ("version", *vars(_DEFAULTS))
    for key in given["strategies"] if isinstance(given.get("strategies"), dict) else ():
        if key in vars(_DEFAULTS):
            raise _FORMAT.fault(name, f"`{key}` must come before the line [strategies]")
    settings = _FORMAT.check({"version": 1, **given}, Settings, name)
    if unknown := [key for key in given if key not in known]:
        why = f"there is no setting {quoted(unknown[0])}. The settings are {listing(known)}"
        raise _FORMAT.fault(name, why)
    return settings
