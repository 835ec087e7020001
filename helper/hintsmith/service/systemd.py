"""The helper as a systemd user unit."""

import contextlib
import os
import re
import subprocess
from pathlib import Path

from hintsmith.service.manager import HOPELESS, Manager, attempt, helper_environment, require
from hintsmith.sources.home import xdg_folder
from hintsmith.sources.stored import write_atomically

UNIT = "hintsmith.service"
_TEMPLATE = """\
# Written by `hintsmith service install`, which replaces any changes.
[Unit]
Description=Hintsmith helper
StartLimitIntervalSec=120
StartLimitBurst=5

[Service]
Type=exec
ExecStart=:{command}
{environment}Restart=on-failure
RestartSec=2
RestartPreventExitStatus={hopeless}
TimeoutStopSec=10
NoNewPrivileges=yes

[Install]
WantedBy=default.target
"""


def unit_text(command: list[str], environment: dict[str, str]) -> str:
    """The unit. The colon before its command leaves any $ as it is."""
    if re.search(r"""["'\\\0-\37]""", command[0]):  # which systemd refuses in a program's path
        command = ["/usr/bin/env", *command]
    return _TEMPLATE.format(
        command=" ".join(map(_quoted, command)),
        environment="".join(f"Environment={_quoted(f'{k}={v}')}\n" for k, v in environment.items()),
        hopeless=HOPELESS,
    )


def _quoted(text: str) -> str:
    def escape(match: re.Match[str]) -> str:
        return "".join(f"\\x{byte:02x}" for byte in os.fsencode(match[0]))

    return '"' + re.sub('["\\\\\0-\37\177\udc80-\udcff]', escape, text).replace("%", "%%") + '"'


def unit_path() -> Path:
    return xdg_folder("XDG_CONFIG_HOME", ".config") / "systemd" / "user" / UNIT


def _systemctl(*arguments: str) -> subprocess.CompletedProcess[str]:
    return attempt("systemctl", "--user", *arguments)


class Systemd(Manager):
    name = "systemd"

    def available(self) -> bool:
        """Whether a user manager answers. Containers and WSL may have systemctl without one."""
        return _systemctl("show-environment").returncode == 0

    def definition(self) -> str:
        return unit_text(self.command(), helper_environment())

    def stored(self) -> str | None:
        return unit_path().read_text("utf-8", "replace") if unit_path().is_file() else None

    def install(self) -> None:
        write_atomically(unit_path(), self.definition())
        # By path, in case this shell's XDG_CONFIG_HOME is not the manager's.
        require(_systemctl("enable", "--force", str(unit_path())))
        require(_systemctl("daemon-reload"))

    def uninstall(self) -> None:
        _systemctl("disable", UNIT)
        # That does nothing where the manager is out of reach, so the link is removed here too.
        wants = unit_path().parent / "default.target.wants"
        for path in (wants / UNIT, unit_path()):
            path.unlink(missing_ok=True)
        for folder in (wants, wants.parent, wants.parent.parent):
            with contextlib.suppress(OSError):
                folder.rmdir()
        _systemctl("daemon-reload")
        _systemctl("reset-failed", UNIT)

    def start(self) -> None:
        _systemctl("reset-failed", UNIT)  # or a few quick starts would reach the start limit
        require(_systemctl("restart", UNIT))

    def stop(self) -> None:
        _systemctl("stop", UNIT)  # fails when the unit is not loaded, which is as good

    def gave_up(self) -> bool:
        state = _systemctl("show", "--property=SubState", "--value", UNIT).stdout.strip()
        return state in ("failed", "dead", "auto-restart")
