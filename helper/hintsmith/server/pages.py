"""What the helper serves over plain HTTP: its health, and our own page's files."""

import os
from functools import cache
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Response

from hintsmith.protocol.replies import reply_json
from hintsmith.sources.bundle import extension_folder
from hintsmith.version import VERSION

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
}
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "connect-src 'self' ws://127.0.0.1:{port} ws://localhost:{port}; frame-ancestors 'none'"
)


@cache
def _files() -> dict[str, Path]:
    """Every address that is served. A request only ever picks from these."""
    root = extension_folder()
    files = {
        f"/{path.relative_to(root).as_posix()}": path
        for path in root.rglob("*")
        if path.suffix in _TYPES
    }
    return files | {"/": root / "app" / "index.html"}


def page_at(target: str, port: int) -> Response | None:
    """The response to a GET, if there is such a page."""
    path = target.partition("?")[0]
    if path == "/health":
        health = reply_json({"name": "hintsmith", "version": VERSION, "pid": os.getpid()})
        kind, body = "application/json", health.encode()
    elif (file := _files().get(path)) and file.is_file():
        kind, body = _TYPES[file.suffix], file.read_bytes()
    else:
        return None
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY.format(port=port),
        "Cache-Control": "no-cache",
        "X-Content-Type-Options": "nosniff",
        "Connection": "close",
    }
    return Response(200, "OK", Headers(headers), body)
