"""Running the helper in the background: what every platform's way of it has in common."""

import os
import subprocess
import sys
from pathlib import Path

from hintsmith.errors import HintsmithError
from hintsmith.service.log import startup_path
from hintsmith.sources.home import chosen_home

HOPELESS = 78  # the exit status (EX_CONFIG) for faults that a restart would not cure
_INHERITED = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "HINTSMITH_HISTORY_URL")


class Manager:
    """Runs the helper as a detached process. Each platform's own adds the start at login."""

    name = "detached"
    _process: subprocess.Popen[bytes] | None = None

    def available(self) -> bool:
        return True

    def command(self) -> list[str]:
        """What is run. -P keeps the working folder off the import path."""
        home = ["--home", str(folder)] if (folder := chosen_home()) else []
        return [sys.executable, "-P", "-m", "hintsmith", "service", "run", *home]

    def definition(self) -> str:
        """What `install` would store."""
        return subprocess.list2cmdline(self.command())

    def stored(self) -> str | None:
        """What was stored, if the service is installed."""
        return None

    def install(self) -> None:
        """Have the helper start at login."""
        raise HintsmithError(
            "no_service_manager",
            "There is no service manager here to start the helper at login, as in a container, "
            "or WSL without systemd. `hintsmith service start` runs it in the background all the "
            "same, and is safe to put in your shell's profile.",
        )

    def uninstall(self) -> None:
        """Undo `install`, once the helper has stopped."""

    def start(self) -> None:
        """Start a stopped helper, without waiting for its port."""
        flags = 0
        if sys.platform == "win32":  # with DETACHED_PROCESS, a venv's launcher opens a console
            flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        startup_path().parent.mkdir(parents=True, exist_ok=True)
        with startup_path().open("wb") as output:
            self._process = subprocess.Popen(
                self.command(),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=Path.home().anchor,  # so that it keeps no folder of the user's in use
                start_new_session=True,
                creationflags=flags,
            )

    def stop(self) -> None:
        """Keep it from being started again until the next login. The caller signals it."""

    def gave_up(self) -> bool:
        """Whether the helper that was just started has ended."""
        return self._process is None or self._process.poll() is not None


def helper_environment() -> dict[str, str]:
    """The variables that the helper needs, which a shell may have set and a manager has not."""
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
