"""Asking a helper that runs in another process, or whatever else is on its port."""

import errno
import http.client
import json
import socket
import sys
from typing import Any, NamedTuple

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect
from websockets.typing import Origin

from hintsmith.errors import HintsmithError
from hintsmith.sources.bundle import chromium_id
from hintsmith.sources.settings import settings_path


class Health(NamedTuple):
    version: str
    pid: int


def helper_on(port: int, timeout: float = 2) -> Health | None:
    """Our helper's health, or None if nothing or another program is there."""
    if not _is_taken(port):
        return None
    # Not urllib, which would send this through any proxy set in the environment.
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=timeout)
    try:
        connection.request("GET", "/health")
        match json.loads(connection.getresponse().read(4096)):
            case {"name": "hintsmith", "version": str(version), "pid": int(pid)}:
                return Health(version, pid)
    except (OSError, ValueError, RecursionError, http.client.HTTPException):
        pass
    finally:
        connection.close()
    return None


def ask_helper(port: int, message: str) -> Any:
    """The reply to one message, sent as the extension would send it."""
    address, origin = f"ws://127.0.0.1:{port}/", Origin(f"chrome-extension://{chromium_id()}")
    try:
        with connect(address, origin=origin, proxy=None, max_size=None) as link:
            link.send(message)
            return json.loads(link.recv(timeout=60))
    except (OSError, ValueError, WebSocketException) as error:
        raise HintsmithError("system", f"No reply came from {address}: {error}.") from None


def _is_taken(port: int) -> bool:
    """Whether the port is in use. It binds, as Windows takes seconds to refuse a connection."""
    with socket.socket() as probe:
        if sys.platform != "win32":  # where this would let two programs share the port
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", port))
        except OSError as error:
            return error.errno == errno.EADDRINUSE
    return False


def port_in_use(port: int) -> HintsmithError | None:
    """Who has the port and what to do about it; None if nothing listens there."""
    if not _is_taken(port):
        return None
    if health := helper_on(port):
        message = (
            f"Hintsmith {health.version} is already running on port {port} (process {health.pid}). "
            "Use that one, or stop it first: `hintsmith service stop`, or Ctrl+C in its terminal."
        )
    else:
        message = (
            f"Another program is using port {port}. Stop it, or set another `port` in "
            f"{settings_path()} and in the extension's options."
        )
    return HintsmithError("port_in_use", message)
