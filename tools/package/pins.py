"""The packages that the engine is made of, fetched by name and held to their hashes."""

import hashlib
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from tools.environment import ROOT, call

DOWNLOADS = ROOT / "build" / "downloads"
_PYTHON = "3.14"  # the one in this Pyodide, as is the platform
_PLATFORM = "pyemscripten_2026_0_wasm32"


class Pin(NamedTuple):
    name: str
    version: str
    file: str
    sha256: str


def _wheel(name: str, version: str, sha256: str, tag: str = f"cp314-cp314-{_PLATFORM}") -> Pin:
    return Pin(name, version, f"{name}-{version}-{tag}.whl", sha256)


PYODIDE = Pin(
    "pyodide",
    "314.0.8",
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
WHEELS = (
    _wheel("numpy", "2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"),
    _wheel("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
    _wheel(
        "chardet",
        "7.7.0",
        "11cf9b719ea3675a2a7d8a3071bbe4d7ea24b26bfe39a51588d515ddd05cacad",
        "py3-none-any",
    ),
)


def fetch(pin: Pin) -> Path:
    """The package's file, which is downloaded only once."""
    path = DOWNLOADS / pin.file
    if not path.exists():
        print(f"Fetching {pin.name} {pin.version} ...", file=sys.stderr)
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        call(*_download_command(pin))
    if hashlib.sha256(path.read_bytes()).hexdigest() != pin.sha256:
        sys.exit(f"{path} does not have its pinned hash. Delete it to fetch it again.")
    return path


def _download_command(pin: Pin) -> list[str]:
    if pin is PYODIDE:
        npm = shutil.which("npm") or "npm"
        to = f"--pack-destination={DOWNLOADS}"
        return [npm, "pack", "--silent", "--ignore-scripts", to, f"{pin.name}@{pin.version}"]
    return [
        *(sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"),
        *("--no-deps", "--only-binary=:all:", f"--dest={DOWNLOADS}"),
        *(f"--python-version={_PYTHON}", f"--platform={_PLATFORM}", f"{pin.name}=={pin.version}"),
    ]
