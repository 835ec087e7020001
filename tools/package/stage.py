"""Running Python under Pyodide at build time, among the files that the engine will have."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tools.environment import ROOT, call
from tools.package.archives import Files, read_folder, under, untarred, unzipped, write_folder
from tools.package.pins import PYODIDE, WHEELS, fetch

_HERE = Path(__file__).parent
_OTHER_DOORS = ("cli/", "lab/", "library/", "server/", "service/", "__main__.py")
_NEVER_RUN = re.compile(
    r"\.dist-info/|/tests/|_tests\.|\.(pyi|pxd|h|c|a|pc|ini|typed|md|yaml)$|conftest|lapack_lite"
    r"|^numpy/(f2py|testing|_pyinstaller|random/_examples)/"
)
_NUMPY_EXTRAS = ("fft", "polynomial", "random")  # each stays only if the core names it
# Of the standard library's modules that were not imported, those that no request could come to.
_UNUSED_STDLIB = re.compile(
    r"""(_pydatetime|_pyio|_pyrepl|argparse|asyncio|bdb|cProfile|cmd|compileall|concurrent
    |configparser|ctypes|dbm|doctest|email|ftplib|html|http|imaplib|ipaddress|logging|mailbox
    |mimetypes|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats
    |pydoc|smtplib|socketserver|sqlite3|tarfile|timeit|trace|unittest|urllib/request|wave|wsgiref
    |xml|xmlrpc)\b""",
    re.VERBOSE,
)


@cache
def pyodide_files() -> Files:
    return {Path(name).name: content for name, content in untarred(fetch(PYODIDE)).items()}


def core_files() -> Files:
    """Every module and data file of the package, but for its other doors."""
    files = read_folder(ROOT / "helper" / "hintsmith")
    return under("hintsmith", {n: c for n, c in files.items() if not n.startswith(_OTHER_DOORS)})


def _libraries(core: Files) -> Files:
    """The wheels' files, less those that never run."""
    source = b"".join(content for name, content in core.items() if name.endswith(".py")).decode()
    unnamed = (extra for extra in _NUMPY_EXTRAS if not re.search(rf"(np|numpy)\.{extra}", source))
    unused = tuple(f"numpy/{extra}/" for extra in unnamed)
    return {
        name: content
        for pin in WHEELS
        for name, content in unzipped(fetch(pin).read_bytes()).items()
        if not _NEVER_RUN.search(name) and not name.startswith(unused)
    }


@contextmanager
def after_running(script: str, given: Files) -> Iterator[Path]:
    """A folder of these files and packages/, once a script of inside/ has run on it as /stage."""
    core = core_files()
    with tempfile.TemporaryDirectory() as temporary:
        stage = Path(temporary) / "stage"
        packages = under("packages", _libraries(core) | core)
        write_folder(stage, given | packages | under("pyodide", pyodide_files()))
        inside = _HERE / "inside"
        call(shutil.which("node") or "node", inside / "run.mjs", stage, inside / script)
        yield stage


def compiled() -> tuple[Files, Files]:
    """The packages and the standard library, with what the engine imports turned into bytecode."""
    stdlib = under("stdlib", unzipped(pyodide_files()["python_stdlib.zip"]))
    with after_running("compile.py", stdlib) as stage:
        packages, stdlib = read_folder(stage / "packages"), read_folder(stage / "stdlib")
    return packages, {
        name: content
        for name, content in stdlib.items()
        if name.endswith(".pyc") or not _UNUSED_STDLIB.match(name)
    }
