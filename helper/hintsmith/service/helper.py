"""The helper with all that surrounds it: its log, its record and the user's strategies."""

import contextlib
import logging
import threading
from collections.abc import Callable, Iterator

from hintsmith.errors import HintsmithError
from hintsmith.server.run import run_helper
from hintsmith.service.extension import refresh_extension
from hintsmith.service.log import start_log
from hintsmith.service.manager import HOPELESS
from hintsmith.service.records import recorded
from hintsmith.sources.settings import load_settings

log = logging.getLogger(__name__)


def run_in_terminal(port: int, ready: Callable[[int], None] | None = None) -> None:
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
        return HOPELESS
    return 0


def _run(port: int, background: bool, ready: Callable[[int], None] | None) -> None:
    @contextlib.contextmanager
    def opened(port: int) -> Iterator[None]:
        with recorded(port, background):
            if ready:
                threading.Thread(target=_tell, args=(ready, port), daemon=True).start()
            yield

    _register_strategies()
    try:
        if refresh_extension():
            log.info("Updated the extension's folder. Reload the extension in the browser")
    except HintsmithError as error:
        log.warning("%s", error)
    run_helper(port, opened)


def _tell(ready: Callable[[int], None], port: int) -> None:
    try:
        ready(port)
    except BrokenPipeError:
        pass
    except (HintsmithError, OSError) as error:
        log.error("%s", error)


def _register_strategies() -> None:
    if load_settings().strategies:
        from hintsmith.sources.plugins import register_configured

        for error in register_configured():
            log.warning("%s", error)
