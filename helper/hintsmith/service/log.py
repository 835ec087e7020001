"""The helper's log. It records starts, stops and faults, and never a row, a word or a hint."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

from hintsmith.sources.home import state_folder

_LARGEST = 256 * 2**10  # bytes in one file
_OLDER_FILES = 2


def log_path() -> Path:
    return state_folder() / "helper.log"


def startup_path() -> Path:
    """The file for what Python prints when a background helper fails before it can log."""
    return state_folder() / "startup.log"


def log_files() -> list[Path]:
    """The log's files, oldest first."""
    older = [state_folder() / f"helper.log.{age}" for age in range(_OLDER_FILES, 0, -1)]
    return [*older, log_path(), startup_path()]


def start_log(on_screen: bool) -> None:
    """Send our own messages to the log. A helper that cannot write it runs all the same."""
    logger = logging.getLogger("hintsmith")
    logger.setLevel(logging.INFO)
    logger.propagate = False
    logging.raiseExceptions = False  # a full disk is no reason for a traceback
    if on_screen:
        logger.addHandler(logging.StreamHandler())
    try:
        state_folder().mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(log_path(), "a", _LARGEST, _OLDER_FILES, "utf-8")
    except OSError as error:
        logger.warning("Keeping no log: cannot write %s: %s", log_path(), error.strerror)
        return
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %X"))
    logger.addHandler(file)


def logged_lines() -> list[str]:
    """The whole log, oldest line first."""
    texts = [path.read_text("utf-8", "replace") for path in log_files() if path.is_file()]
    return [line for text in texts for line in text.splitlines()]
