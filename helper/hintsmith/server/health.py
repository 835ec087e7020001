"""Asking what is on a port."""

import http.client
import json
from typing import NamedTuple


class Health(NamedTuple):
    version: str
    pid: int


def helper_on(port: int, timeout: float = 2) -> Health | None:
    """Our helper's health, or None if nothing or another program is there."""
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
