"""The checkout's own virtual environment. This runs before anything is installed."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_FOLDER = ROOT / ".venv"
PYTHON = _FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def call(*command: str | Path) -> None:
    """Run one step of the set-up; if it fails, stop and name it."""
    try:
        subprocess.run(command, cwd=ROOT, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Set-up stopped at `{' '.join(map(str, command))}`: {error}")


def install(target: str = ".") -> None:
    """Install the checkout into .venv, unless that was done for this pyproject.toml."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whatever Python the user has)
        sys.exit(f"Hintsmith needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    edition = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + target.encode())
    stamp = _FOLDER / f"installed-{edition.hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print(f"Installing into {_FOLDER} ...", file=sys.stderr)
    call(sys.executable, "-m", "venv", _FOLDER)
    call(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target)
    call(PYTHON, "-m", "compileall", "-q", "helper")  # pip leaves a checkout uncompiled
    stamp.touch()


def hand_over(*arguments: str) -> None:
    """End as the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # exec there would give the console back at once
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
