"""The helper as a process of its own, where nothing manages services."""

import subprocess
import sys
from pathlib import Path

from hintsmith.errors import HintsmithError
from hintsmith.service.log import startup_path
from hintsmith.service.manager import Manager, helper_command


class Detached(Manager):
    name = "detached"
    _process: subprocess.Popen[bytes] | None = None

    def command(self) -> list[str]:
        return helper_command()

    def definition(self) -> str:
        return subprocess.list2cmdline(self.command())

    def stored(self) -> str | None:
        return None

    def install(self) -> None:
        raise HintsmithError(
            "no_service_manager",
            "There is no service manager here to start the helper at login, as in a container, "
            "or WSL without systemd. `hintsmith service start` runs it in the background all the "
            "same, and is safe to put in your shell's profile.",
        )

    def uninstall(self) -> None:
        """Nothing was installed."""

    def start(self) -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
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
        """Nothing would start it again, so the signal that every helper gets is enough."""

    def gave_up(self) -> bool:
        return self._process is None or self._process.poll() is not None
