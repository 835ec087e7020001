"""The packaged extension and site, built once for as long as their sources stay the same."""

import gzip
import hashlib
import shutil
import threading
from contextlib import contextmanager
from functools import cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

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


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, code="-", *_):
        if code == HTTPStatus.OK:
            self.server.sent.append(Path(self.translate_path(self.path)))

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, sent=None):
    """A plain file server on loopback; gives its address. It adds each file's path to `sent`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        server.sent = [] if sent is None else sent
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def megabytes_sent(paths):
    """What those files come to when a host gzips them."""
    files = (path / "index.html" if path.is_dir() else path for path in paths)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6
