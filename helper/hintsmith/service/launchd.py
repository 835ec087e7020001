"""The helper as a launchd agent. Written from Apple's documentation, and not yet run on macOS."""

import os
import plistlib
import re
import time
from pathlib import Path

from hintsmith.service.log import startup_path
from hintsmith.service.manager import Manager, attempt, helper_environment, require
from hintsmith.sources.stored import write_atomically

LABEL = "local.hintsmith.helper"
_BUSY = 5  # what bootstrap exits with while the last bootout is still under way
_RETRIES = 10


def agent_path() -> Path:
    return Path.home() / "Library" / "LaunchAgents" / f"{LABEL}.plist"


def _domain() -> str:
    return f"gui/{os.getuid()}"


class Launchd(Manager):
    name = "launchd"

    def available(self) -> bool:
        """Whether launchd has the user's domain, which exists only during a graphical login."""
        return attempt("launchctl", "print", _domain()).returncode == 0

    def definition(self) -> str:
        agent = {
            "Label": LABEL,
            "ProgramArguments": self.command(),
            "EnvironmentVariables": helper_environment(),
            "RunAtLoad": True,
            "KeepAlive": {"SuccessfulExit": False},  # after a crash, or an exit with an error
            "ProcessType": "Interactive",  # the others are throttled, and a player is waiting
            "StandardErrorPath": str(startup_path()),
        }
        return plistlib.dumps(agent).decode()

    def stored(self) -> str | None:
        return agent_path().read_text("utf-8", "replace") if agent_path().is_file() else None

    def install(self) -> None:
        write_atomically(agent_path(), self.definition())
        attempt("launchctl", "enable", f"{_domain()}/{LABEL}")

    def uninstall(self) -> None:
        agent_path().unlink(missing_ok=True)

    def start(self) -> None:
        write_atomically(startup_path(), "")
        for _ in range(_RETRIES):
            done = attempt("launchctl", "bootstrap", _domain(), str(agent_path()))
            if done.returncode != _BUSY:
                break
            time.sleep(0.5)
        require(done)

    def stop(self) -> None:
        attempt("launchctl", "bootout", f"{_domain()}/{LABEL}")  # fails when it is not loaded

    def gave_up(self) -> bool:
        state = attempt("launchctl", "print", f"{_domain()}/{LABEL}").stdout
        return "state = running" not in state and bool(re.search(r"last exit code = \d", state))
