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
    source: str  # of this release


# 314.0.8 no longer keeps wasm-gc off on iPhones, where it crashes iOS 18. A test holds the guard.
PYODIDE = Pin(
    "pyodide",
    "314.0.7",
    "pyodide-314.0.7.tgz",
    "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
    "https://github.com/pyodide/pyodide/tree/314.0.7",
)
NUMPY = Pin(
    "numpy",
    "2.6.0",
    f"numpy-2.6.0-cp314-cp314-{_PLATFORM}.whl",
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    "https://github.com/numpy/numpy/tree/v2.6.0",
)
MSGSPEC = Pin(
    "msgspec",
    "0.23.0",
    f"msgspec-0.23.0-cp314-cp314-{_PLATFORM}.whl",
    "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    "https://github.com/msgspec/msgspec/tree/0.23.0",
)
CHARDET = Pin(
    "chardet",
    "7.7.0",
    "chardet-7.7.0-py3-none-any.whl",
    "11cf9b719ea3675a2a7d8a3071bbe4d7ea24b26bfe39a51588d515ddd05cacad",
    "https://github.com/chardet/chardet/tree/7.7.0",
)
WHEELS = (NUMPY, MSGSPEC, CHARDET)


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
