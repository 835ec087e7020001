"""Start at login on Windows. Written from Microsoft's documentation, and not yet run there.

The user's Run key needs no rights. A scheduled task may be denied, and is stopped on battery.
"""

import contextlib
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from hintsmith.errors import HintsmithError
from hintsmith.service.manager import Manager

RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
VALUE = "Hintsmith"
_LONGEST_COMMAND = 260


@contextlib.contextmanager
def _run_key() -> Iterator[tuple[Any, Any]]:
    """The registry's module, and the open key."""
    winreg = import_module("winreg")
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, RUN_KEY) as key:
        yield winreg, key


class Windows(Manager):
    name = "windows"

    def command(self) -> list[str]:
        python, *arguments = super().command()
        windowless = Path(python).with_name("pythonw.exe")
        return [str(windowless) if windowless.exists() else python, *arguments]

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
