"""The helper as a process: it starts, keeps a log and a record, and stops on a signal."""

import asyncio
import contextlib
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable

from hintsmith.errors import HintsmithError
from hintsmith.server.client import port_in_use
from hintsmith.server.memory import release_when_quiet
from hintsmith.server.socket import HOST, listening
from hintsmith.service.extension import refresh_extension
from hintsmith.service.log import start_log
from hintsmith.service.manager import HOPELESS
from hintsmith.service.records import recorded
from hintsmith.sources.history.daily import update_daily
from hintsmith.sources.plugins import register_configured
from hintsmith.sources.settings import load_settings
from hintsmith.version import VERSION

log = logging.getLogger(__name__)
_STOP_SECONDS = 5  # a service manager allows ten
Ready = Callable[[int], None] | None


def run_in_terminal(port: int, ready: Ready = None) -> None:
    """Serve until a signal. `ready` gets the port once it is open, and may block."""
    start_log(on_screen=True)
    _run(port, False, ready)


def run_in_background() -> int:
    """Serve as the service, with nobody to tell but the log. The result is the exit status."""
    start_log(on_screen=False)
    try:
        _run(load_settings().port, True, None)
    except (HintsmithError, OSError) as error:
        log.error("%s", error)
        # launchd has no other status that it leaves alone, and would try a taken port for ever.
        return 0 if sys.platform == "darwin" else HOPELESS
    return 0


def _run(port: int, background: bool, ready: Ready) -> None:
    for fault in register_configured():
        log.warning("%s", fault)
    try:
        if refresh_extension():
            log.info("Updated the extension's folder. Reload the extension in the browser")
    except HintsmithError as error:
        log.warning("%s", error)
    # numpy gives up the interpreter at every step. At the default 5 ms a turn, a quick hint
    # would wait that long for a search's thread dozens of times. On Windows under 1 ms is 0.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
    release_when_quiet()
    # Windows' default loop can close the listener when a client resets its connection.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_serve(port, background, ready))


async def _serve(port: int, background: bool, ready: Ready) -> None:
    stop, stop_updating = _stop_on_signals(), threading.Event()
    # The record goes last, so that whoever waits for that finds the port free.
    with contextlib.ExitStack() as outer:
        async with contextlib.AsyncExitStack() as server:
            try:
                port = await server.enter_async_context(listening(port))
            except OSError as error:
                why = os.strerror(error.errno) if error.errno else error
                fault = HintsmithError("cannot_listen", f"Cannot listen on port {port}: {why}.")
                raise port_in_use(port) or fault from None
            outer.enter_context(recorded(port, background))
            outer.callback(stop_updating.set)
            threading.Thread(target=update_daily, args=(stop_updating,), daemon=True).start()
            if ready:
                threading.Thread(target=_tell, args=(ready, port), daemon=True).start()
            log.info("Hintsmith %s is listening on ws://%s:%d/", VERSION, HOST, port)
            await stop.wait()
            _end_within(_STOP_SECONDS)
        log.info("Stopped")


def _stop_on_signals() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    if sys.platform == "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        _keep_waking(loop)
        return stop
    loop.add_signal_handler(signal.SIGINT, stop.set)
    loop.add_signal_handler(signal.SIGTERM, stop.set)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as it is under nohup
        loop.add_signal_handler(signal.SIGHUP, stop.set)
    return stop


def _keep_waking(loop: asyncio.AbstractEventLoop) -> None:
    """Wake the loop often: on Windows a signal does not end its wait, so no handler would run."""
    loop.call_later(0.5, _keep_waking, loop)


def _end_within(seconds: float) -> None:
    """End the process after a while, even if a user's strategy never lets its thread finish."""
    timer = threading.Timer(seconds, os._exit, (0,))
    timer.daemon = True
    timer.start()


def _tell(ready: Callable[[int], None], port: int) -> None:
    try:
        ready(port)
    except BrokenPipeError:
        pass
    except (HintsmithError, OSError) as error:
        log.error("%s", error)
