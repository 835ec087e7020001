"""What each platform's way of running a background program must offer."""

import os
import subprocess
import sys
from abc import ABC, abstractmethod

from hintsmith.errors import HintsmithError
from hintsmith.sources.home import chosen_home

HOPELESS = 78  # the exit status (EX_CONFIG) for faults that a restart would not cure
_INHERITED = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "HINTSMITH_HISTORY_URL")


class Manager(ABC):
    """Starts and stops the helper, now and at each login."""

    name: str

    @abstractmethod
    def definition(self) -> str:
        """What `install` would store."""

    @abstractmethod
    def stored(self) -> str | None:
        """What was stored, if the service is installed."""

    @abstractmethod
    def install(self) -> None:
        """Have the helper start at login."""

    @abstractmethod
    def uninstall(self) -> None:
        """Undo `install`, once the helper has stopped."""

    @abstractmethod
    def start(self) -> None:
        """Start a stopped helper, without waiting for its port."""

    @abstractmethod
    def stop(self) -> None:
        """Stop it, so that it stays stopped until the next login."""

    @abstractmethod
    def gave_up(self) -> bool:
        """Whether the helper that was just started has ended."""


def helper_command(python: str | None = None) -> list[str]:
    """The command that a manager runs. -P keeps the working folder off the import path."""
    home = ["--home", str(folder)] if (folder := chosen_home()) else []
    return [python or sys.executable, "-P", "-m", "hintsmith", "service", "run", *home]


def helper_environment() -> dict[str, str]:
    """What a shell may have set, and a manager would not know."""
    return {name: os.environ[name] for name in _INHERITED if os.environ.get(name)}


def attempt(*command: str) -> subprocess.CompletedProcess[str]:
    """Run a manager's command. One that is missing or hangs counts as having failed."""
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=60,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return subprocess.CompletedProcess(command, 127, "", str(error))


def require(done: subprocess.CompletedProcess[str]) -> None:
    """Raise, in the manager's own words, if its command failed."""
    if done.returncode:
        why = (done.stderr or done.stdout).strip() or f"exit status {done.returncode}"
        raise HintsmithError("service_failed", f"`{' '.join(done.args)}` failed: {why}")
