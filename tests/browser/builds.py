"""The packaged extension and site, built once for as long as their sources stay the same."""

import hashlib
import shutil
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from filelock import FileLock

from tools.environment import ROOT
from tools.package.__main__ import build
from tools.package.archives import read_folder


@cache
def built():
    """A folder with site/, both zips, and those unpacked as chromium/ and firefox/."""
    edition = hashlib.sha256()
    for source in ("extension", "helper", "tools/package"):
        for name, content in sorted(read_folder(ROOT / source).items()):
            edition.update(name.encode() + content)
    folder = ROOT / "build" / "tested"
    stamp = folder / edition.hexdigest()
    folder.parent.mkdir(exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):  # test processes run side by side
        if not stamp.exists():
            shutil.rmtree(folder, ignore_errors=True)
            build(folder)
            for browser in ("chromium", "firefox"):
                shutil.unpack_archive(folder / f"{browser}.zip", folder / browser)
            stamp.touch()
    return folder


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """A plain file server on loopback; gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietFiles, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
