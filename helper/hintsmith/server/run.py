"""The helper as a process: start, say so, and stop on a signal."""

import asyncio
import errno
import logging
import signal
import sys
from collections.abc import Callable

from hintsmith.errors import HintsmithError
from hintsmith.server.health import helper_on
from hintsmith.server.protocol import Responder
from hintsmith.server.socket import HOST, listening

log = logging.getLogger(__name__)


def run_helper(
    port: int, responder: Responder | None = None, ready: Callable[[int], None] | None = None
) -> None:
    """Serve until a signal comes. `ready` is called with the port once it is open."""
    # numpy gives up the interpreter at every step. At the default 5 ms a turn, a quick hint
    # would wait that long for a search's thread dozens of times.
    sys.setswitchinterval(0.0002)
    try:
        asyncio.run(_serve(port, responder, ready))
    except OSError as error:
        raise _why_not(port, error) from None


async def _serve(
    port: int, responder: Responder | None, ready: Callable[[int], None] | None
) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with listening(port, responder) as port:
        log.info("Listening on ws://%s:%d/", HOST, port)
        if ready:
            loop.run_in_executor(None, ready, port)
        await stop.wait()
    log.info("Stopped")


def _why_not(port: int, error: OSError) -> HintsmithError:
    if error.errno != errno.EADDRINUSE:
        return HintsmithError("cannot_listen", f"Cannot listen on port {port}: {error.strerror}.")
    if health := helper_on(port):
        message = (
            f"Hintsmith {health.version} is already running on port {port} (process {health.pid})."
        )
    else:
        message = f"Another program is using port {port}. Stop it, or choose another with --port."
    return HintsmithError("port_in_use", message)
