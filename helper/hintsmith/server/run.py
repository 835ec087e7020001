"""The helper as a process: start, say so, and stop on a signal."""

import asyncio
import contextlib
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable

from hintsmith.errors import HintsmithError
from hintsmith.server.health import port_in_use
from hintsmith.server.memory import TidyResponder
from hintsmith.server.socket import HOST, listening
from hintsmith.version import VERSION

log = logging.getLogger(__name__)
Opened = Callable[[int], contextlib.AbstractContextManager[object]]


def run_helper(port: int, opened: Opened = contextlib.nullcontext) -> None:
    """Serve until a signal comes, inside `opened(port)`, which is entered once the port is open."""
    # numpy gives up the interpreter at every step. At the default 5 ms a turn, a quick hint
    # would wait that long for a search's thread dozens of times.
    sys.setswitchinterval(0.0002)
    asyncio.run(_serve(port, opened))


async def _serve(port: int, opened: Opened) -> None:
    stop = _stop_on_signals()
    # The outer stack is left last, so that whoever waits for it finds the port free.
    with contextlib.ExitStack() as outer:
        async with contextlib.AsyncExitStack() as server:
            try:
                port = await server.enter_async_context(listening(port, TidyResponder()))
            except OSError as error:
                raise port_in_use(port) or _cannot_listen(port, error) from None
            outer.enter_context(opened(port))
            outer.callback(_start_daily_update().set)
            log.info("Hintsmith %s is listening on ws://%s:%d/", VERSION, HOST, port)
            await stop.wait()
        log.info("Stopped")


def _stop_on_signals() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    if sys.platform == "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        return stop
    loop.add_signal_handler(signal.SIGINT, stop.set)
    loop.add_signal_handler(signal.SIGTERM, stop.set)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as it is under nohup
        loop.add_signal_handler(signal.SIGHUP, stop.set)
    return stop


def _start_daily_update() -> threading.Event:
    """It asks for nothing unless the settings say so. Setting the event ends it."""
    from hintsmith.sources.history_update import update_daily

    stop = threading.Event()
    threading.Thread(target=update_daily, args=(stop,), name="history", daemon=True).start()
    return stop


def _cannot_listen(port: int, error: OSError) -> HintsmithError:
    why = os.strerror(error.errno) if error.errno else error
    return HintsmithError("cannot_listen", f"Cannot listen on port {port}: {why}.")
