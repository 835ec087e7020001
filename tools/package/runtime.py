"""The engine's runtime, in two forms: as its makers released it, and trimmed to start quickly."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.environment import ROOT
from tools.package.archives import Files, gzipped, under, unzipped, zipped
from tools.package.pins import CHARDET, PYODIDE, WHEELS, fetch
from tools.package.stage import compiled, core_files, pyodide_files

_PYODIDE_CODE = ("pyodide.mjs", "pyodide.asm.mjs")
_DATA = "hintsmith/sources/data/"
_FOR_A_FIRST_HINT = ("wordle.txt", "openers.json")  # the other data files are loaded on demand
_stored = partial(zipped, deflate=False)


def released_runtime() -> Files:
    """The files to add to extension/, with each library untouched, as Mozilla's store asks.

    Nothing in them is compiled or compressed here, so every machine builds the same bytes.
    """
    core, part_files, parts = _set_apart(core_files(), _stored, "zip")
    wheels = {pin.file: fetch(pin).read_bytes() for pin in WHEELS}
    part_files[CHARDET.file], parts["chardet"] = wheels.pop(CHARDET.file), CHARDET.file
    python = {name: pyodide_files()[name] for name in ("pyodide.asm.wasm", "python_stdlib.zip")}
    return _runtime(python | wheels | {"hintsmith.zip": _stored(core)}, part_files, parts, False)


def compact_runtime() -> Files:
    """The files to add to extension/, with only the modules that may run, as bytecode."""

    def pack(files: Files) -> bytes:
        return gzipped(_stored(files))  # as one stream, which is a sixth smaller than file by file

    packages, stdlib = compiled()
    core, part_files, parts = _set_apart(packages, pack, "data")
    wasm = gzipped(pyodide_files()["pyodide.asm.wasm"])
    contents = {"wasm": wasm, "stdlib": pack(stdlib), "packages": pack(core)}
    first = {_edition(stem, content, "data"): content for stem, content in contents.items()}
    return _runtime(first, part_files, parts, True)


def _set_apart(
    packages: Files, pack: Callable[[Files], bytes], suffix: str
) -> tuple[Files, Files, dict[str, str]]:
    """What every request needs; the parts' archives; and the archive for each missing name."""
    core: Files = {}
    groups: dict[str, Files] = defaultdict(dict)
    for path, content in packages.items():
        group = _part_of(path)
        (groups[group] if group else core)[path] = content
    archives, parts = {}, {}
    for group, files in sorted(groups.items()):
        archive = pack(files)
        name = _edition(group, archive, suffix)
        archives[name] = archive
        for path in sorted(files):
            parts[path.removeprefix(_DATA) if path.startswith(_DATA) else group] = name
    return core, archives, parts


def _edition(stem: str, content: bytes, suffix: str) -> str:
    """A part's file name. It changes with the content, so a kept copy is never out of date."""
    return f"parts/{stem}.{hashlib.sha256(content).hexdigest()[:8]}.{suffix}"


def _part_of(path: str) -> str | None:
    """The name of the part that holds a file, if it is loaded on demand."""
    if path.startswith("chardet/"):
        return "chardet"
    name = path.removeprefix(_DATA)
    if name == path or name in _FOR_A_FIRST_HINT:
        return None
    # A length's meanings come with its words, so that a game once begun can be reviewed offline.
    return name.partition(".")[0].replace("meanings-", "english-").replace("/", "-")


def _runtime(first: Files, part_files: Files, parts: dict[str, str], is_compiled: bool) -> Files:
    """The runtime whose first files are these, starting with Python and its standard library."""
    pyodide = pyodide_files()
    description = {
        "first": list(first),
        "size": sum(map(len, first.values())),
        "parts": parts,
        "compiled": is_compiled,
        "info": json.loads(pyodide["pyodide-lock.json"])["info"],
    }
    code = {name: pyodide[name] for name in _PYODIDE_CODE}
    script = f"export const RUNTIME = {json.dumps(description, indent=2)};\n"
    return under("engine/runtime", code | first | part_files) | {
        "engine/runtime.js": script.encode(),
        "NOTICES.txt": _notices().encode(),
    }


def _notices() -> str:
    """What the engine is made of, where each part's source is, and its terms."""
    pins = (f"{pin.file}\n  SHA-256 {pin.sha256}\n  {pin.source}\n" for pin in (PYODIDE, *WHEELS))
    parts = {
        "Hintsmith": (ROOT / "LICENSE").read_text(encoding="utf-8"),
        "The engine's libraries, and their sources": "".join(pins),
        "Pyodide and Python": (Path(__file__).parent / "notices.txt").read_text(encoding="utf-8"),
    }
    for pin in WHEELS:
        files = sorted(unzipped(fetch(pin).read_bytes()).items())
        parts |= {name: text.decode() for name, text in files if ".dist-info/licenses/" in name}
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text}" for title, text in parts.items())
