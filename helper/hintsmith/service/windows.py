"""Start at login on Windows. Written from Microsoft's documentation, and not yet run there.

The user's Run key needs no rights. A scheduled task may be denied, and is stopped on battery.
"""

import contextlib
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from hintsmith.errors import HintsmithError
from hintsmith.service.detached import Detached
from hintsmith.service.manager import helper_command

RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
VALUE = "Hintsmith"
_LONGEST_COMMAND = 260


@contextlib.contextmanager
def _run_key() -> Iterator[tuple[Any, Any]]:
    """The registry's module, and the open key."""
    winreg = import_module("winreg")
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, RUN_KEY) as key:
        yield winreg, key


class Windows(Detached):
    name = "windows"

    def command(self) -> list[str]:
        windowless = Path(sys.executable).with_name("pythonw.exe")
        return helper_command(str(windowless) if windowless.exists() else None)

    def stored(self) -> str | None:
        with _run_key() as (winreg, key), contextlib.suppress(FileNotFoundError):
            return str(winreg.QueryValueEx(key, VALUE)[0])
        return None

    def install(self) -> None:
        if len(self.definition()) > _LONGEST_COMMAND:
            raise HintsmithError(
                "service_failed",
                f"Windows starts no command of more than {_LONGEST_COMMAND} characters at login. "
                "Install Hintsmith in a folder with a shorter path.",
            )
        with _run_key() as (winreg, key):
            winreg.SetValueEx(key, VALUE, 0, winreg.REG_SZ, self.definition())

    def uninstall(self) -> None:
        with _run_key() as (winreg, key), contextlib.suppress(FileNotFoundError):
            winreg.DeleteValue(key, VALUE)
