"""Have systemd-analyze read the user unit: python -m tools.check_systemd"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hintsmith.service.manager import Manager
from hintsmith.service.systemd import UNIT, unit_text

_AWKWARD_NAMES = ("100% my $HOME; é", 'O\'Brien "x" \\')


def complaints(unit: str, folder: Path) -> str:
    """What systemd-analyze has against a unit."""
    (folder / UNIT).write_text(unit, "utf-8")
    done = subprocess.run(
        # Without --recursive-errors, a misspelt key is only a warning.
        ["systemd-analyze", "--user", "verify", "--recursive-errors=no", folder / UNIT],
        env={**os.environ, "XDG_RUNTIME_DIR": str(folder)},
        capture_output=True,
        text=True,
    )
    if done.returncode == 0:
        return ""
    return done.stderr.strip() or "It failed without a word."


def main() -> None:
    if not shutil.which("systemd-analyze"):
        sys.exit("This check needs systemd-analyze, which is in Debian's package systemd.")
    with tempfile.TemporaryDirectory(prefix="hintsmith-") as scratch:
        folder, plain = Path(scratch), unit_text(Manager().command(), {})
        units = {"the unit": plain}
        for name in _AWKWARD_NAMES:
            (folder / name).symlink_to(sys.executable)
            command = [str(folder / name), *Manager().command()[1:], "--home", name]
            units[f"the unit for the path {name}"] = unit_text(command, {"XDG_DATA_HOME": name})
        for what, unit in units.items():
            if found := complaints(unit, folder):
                sys.exit(f"FAILED: {what}\n{found}")
            print(f"ok  {what}")
        broken = (plain.replace("Restart=", "Restrat="), unit_text([str(folder / "absent")], {}))
        if not all(complaints(unit, folder) for unit in broken):
            sys.exit("FAILED: systemd-analyze passes a broken unit, so its word is worth nothing.")
        print("ok  a misspelt key and a missing program are both caught")


if __name__ == "__main__":
    main()
