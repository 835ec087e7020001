"""What each browser's zip and the site hold."""

import hashlib
import json
from typing import Any

from tools.package.archives import Files

_EXTENSION_ONLY = (
    *("background/", "content/", "options/", "popup/", "manifest.json"),
    *("engine/offscreen", "journal/index.html", "journal/main.js"),
)
_AT_THE_ROOT = ("index.html", "sw.js")
_PARTS = "engine/runtime/parts/"
# The parts that the usual game needs offline. Others are kept only once they have been used.
_USUAL_PARTS = tuple(f"{_PARTS}{stem}." for stem in ("wasm", "stdlib", "packages", "english-5"))


def chromium(files: Files, *, keyed: bool) -> Files:
    """Chromium's files. The key gives the id that the helper lets in, but the store refuses it."""
    manifest = _manifest(files)
    if not keyed:
        del manifest["key"]
    manifest["permissions"].append("offscreen")
    del manifest["background"]["scripts"], manifest["browser_specific_settings"]
    return _with_manifest(files, manifest)


def firefox(files: Files) -> Files:
    manifest = _manifest(files)
    del manifest["background"]["service_worker"]
    del manifest["key"], manifest["minimum_chrome_version"]
    return _with_manifest(_without(files, "engine/offscreen"), manifest)


def site(files: Files) -> Files:
    """Our own page at the root, with the list of files that its service worker keeps."""
    files = _without(files, *_EXTENSION_ONLY)
    files |= {name: files.pop(f"app/{name}") for name in _AT_THE_ROOT}
    edition = hashlib.sha256()
    for name in sorted(files):
        edition.update(name.encode() + files[name])
    parts = sorted(name for name in files if name.startswith(_PARTS))
    build = {
        "id": edition.hexdigest()[:16],
        "files": sorted(files.keys() - set(parts)),
        "parts": parts,
        "usual": [name for name in parts if name.startswith(_USUAL_PARTS)],
    }
    return files | {"build.js": f"self.BUILD = {json.dumps(build)};\n".encode()}


def _manifest(files: Files) -> Any:
    """The manifest that serves both browsers, with leave to run WebAssembly."""
    manifest = json.loads(files["manifest.json"])
    policy = manifest["content_security_policy"]
    policy["extension_pages"] += "; script-src 'self' 'wasm-unsafe-eval'"
    return manifest


def _with_manifest(files: Files, manifest: object) -> Files:
    return _without(files, "app/") | {"manifest.json": json.dumps(manifest, indent=2).encode()}


def _without(files: Files, *prefixes: str) -> Files:
    return {name: content for name, content in files.items() if not name.startswith(prefixes)}
