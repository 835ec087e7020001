"""The extension's files, which ship inside the package."""

import base64
import hashlib
import json
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


@cache
def extension_folder() -> Path:
    """The extension's folder: in the package in a wheel, and beside helper/ in a checkout."""
    packaged = _PACKAGE / "extension"
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / "extension"


@cache
def chromium_id() -> str:
    """The id that Chromium derives from the manifest's key: its hash, in the digits a to p."""
    manifest = json.loads((extension_folder() / "manifest.json").read_bytes())
    digest = hashlib.sha256(base64.b64decode(manifest["key"])).hexdigest()[:32]
    return "".join(chr(ord("a") + int(digit, 16)) for digit in digest)


def extension_files() -> dict[str, bytes]:
    """Each file's content by its path inside the extension, in order. Hidden files are left out."""
    root = extension_folder()
    names = sorted(path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file())
    return {name: (root / name).read_bytes() for name in names if "/." not in f"/{name}"}
