"""The engine's runtime: Pyodide, the wheels and our core, trimmed and compiled to start quickly."""

import json
import re
import shutil
import tempfile
from pathlib import Path

from tools.environment import ROOT, call
from tools.package.archives import (
    Files,
    read_folder,
    tarred,
    under,
    untarred,
    unzipped,
    write_folder,
    zipped,
)
from tools.package.pins import PYODIDE, WHEELS, fetch

_HERE = Path(__file__).parent
_PYODIDE_CODE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_OTHER_DOORS = ("cli/", "library/", "server/", "service/", "__main__.py")
_NEVER_RUN = re.compile(
    r"\.dist-info/|/tests/|_tests\.|\.(pyi|pxd|h|c|a|pc|ini|typed|md)$|conftest"
    r"|^numpy/(f2py|testing|_pyinstaller|random/_examples)/"
)
_NUMPY_EXTRAS = ("fft", "polynomial", "random")  # each stays only if the core names it
_UNUSED_STDLIB = re.compile(
    r"(_pyrepl|dbm|doctest|email|http|mailbox|multiprocessing|pdb|pydoc|unittest|wsgiref|xml|xmlrpc)\b"
)


def build_runtime() -> Files:
    """The files that a build adds to extension/, by their paths there."""
    pyodide = {Path(name).name: content for name, content in untarred(fetch(PYODIDE)).items()}
    wheels: Files = {}
    for pin in WHEELS:
        wheels |= unzipped(fetch(pin).read_bytes())
    core = _core()
    stdlib = unzipped(pyodide["python_stdlib.zip"])
    with tempfile.TemporaryDirectory() as temporary:
        stage = Path(temporary)
        write_folder(stage / "pyodide", pyodide)
        write_folder(stage / "packages", _trimmed(wheels, core) | core)
        write_folder(stage / "stdlib", stdlib)
        call(shutil.which("node") or "node", _HERE / "compile.mjs", stage)
        packages, stdlib = read_folder(stage / "packages"), read_folder(stage / "stdlib")
    # Whatever was compiled is in use, whichever package it is from.
    stdlib = {n: c for n, c in stdlib.items() if n.endswith(".pyc") or not _UNUSED_STDLIB.match(n)}
    loaded = {
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "python_stdlib.zip": zipped(stdlib),
        "packages.data": tarred(packages),  # servers would unpack a name that ends in .gz
    }
    description = {
        "bytes": sum(map(len, loaded.values())),
        "info": json.loads(pyodide["pyodide-lock.json"])["info"],
    }
    return under("engine/runtime", {name: pyodide[name] for name in _PYODIDE_CODE} | loaded) | {
        "engine/runtime.js": f"export const RUNTIME = {json.dumps(description)};\n".encode(),
        "NOTICES.txt": _notices(wheels).encode(),
    }


def _core() -> Files:
    """Every module and data file of the package, but for its other doors."""
    files = read_folder(ROOT / "helper" / "hintsmith")
    return under("hintsmith", {n: c for n, c in files.items() if not n.startswith(_OTHER_DOORS)})


def _trimmed(wheels: Files, core: Files) -> Files:
    source = b"".join(content for name, content in core.items() if name.endswith(".py")).decode()
    unnamed = (extra for extra in _NUMPY_EXTRAS if not re.search(rf"(np|numpy)\.{extra}", source))
    unused = tuple(f"numpy/{extra}/" for extra in unnamed)
    return {
        name: content
        for name, content in wheels.items()
        if not _NEVER_RUN.search(name) and not name.startswith(unused)
    }


def _notices(wheels: Files) -> str:
    """What the engine is made of, and the terms of each part."""
    pins = "".join(f"{pin.file}\n    SHA-256 {pin.sha256}\n" for pin in (PYODIDE, *WHEELS))
    parts = {
        "Hintsmith": (ROOT / "LICENSE").read_text(encoding="utf-8"),
        "The engine is built from these packages": pins,
        "Pyodide and Python": (_HERE / "notices.txt").read_text(encoding="utf-8"),
        **{n: c.decode() for n, c in sorted(wheels.items()) if ".dist-info/licenses/" in n},
    }
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text}" for title, text in parts.items())
