"""The service's life cycle, the same under every manager."""

import contextlib
import os
import signal
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

from hintsmith.errors import HintsmithError
from hintsmith.server.client import helper_on, port_in_use
from hintsmith.service.launchd import Launchd
from hintsmith.service.log import log_files, log_path, logged_lines
from hintsmith.service.manager import Manager
from hintsmith.service.records import Record, running_helpers
from hintsmith.service.systemd import Systemd
from hintsmith.service.windows import Windows
from hintsmith.sources.home import chosen_home, state_folder
from hintsmith.sources.settings import load_settings
from hintsmith.version import VERSION

START_SECONDS = 60
STOP_SECONDS = 10


@dataclass(frozen=True)
class Status:
    running: bool  # a helper answers on the port
    background: bool  # and it is the service, rather than one in a terminal
    installed: bool
    manager: str
    port: int
    pid: int | None
    version: str | None
    log: str


def find_manager() -> Manager:
    """The platform's manager if it can be reached."""
    native = _native_manager()
    return native if native.available() else Manager()


def _native_manager() -> Manager:
    platform: str = sys.platform
    return Windows() if platform == "win32" else Launchd() if platform == "darwin" else Systemd()


def status(manager: Manager) -> Status:
    port = load_settings().port
    health = helper_on(port)
    return Status(
        running=health is not None,
        background=_in_background(port),
        installed=manager.stored() is not None,
        manager=_starter(manager).name,
        port=port,
        pid=health.pid if health else None,
        version=health.version if health else None,
        log=str(log_path()),
    )


def install(manager: Manager) -> None:
    """Start the helper now and at each login, in place of any copy that is running."""
    port = load_settings().port
    rivals = [record for record in running_helpers() if record.port == port]
    if not rivals and not helper_on(port) and (taken := port_in_use(port)):
        raise taken
    manager.install()
    stop(manager)
    _end(rivals)
    _launch(manager, port)


def uninstall(manager: Manager) -> bool:
    """Stop the service and remove all its files. False if it was not installed."""
    native = _native_manager() if type(manager) is Manager else manager
    installed = native.stored() is not None
    stop(manager)
    if installed:
        native.uninstall()
    for path in log_files():
        path.unlink(missing_ok=True)
    if not chosen_home():
        with contextlib.suppress(OSError):
            state_folder().rmdir()
    return installed


def start(manager: Manager) -> bool:
    """Start the helper, or restart an outdated one. False if one was answering already."""
    now = status(manager)
    if now.running and (now.version == VERSION or not now.background):
        return False
    stop(manager)
    _launch(_starter(manager), now.port)
    return True


def stop(manager: Manager) -> bool:
    """Stop the background helper, on whatever port it has. False if there was none."""
    records = [record for record in running_helpers() if record.background]
    _starter(manager).stop()
    _end(records)
    return bool(records)


def _starter(manager: Manager) -> Manager:
    """The manager if the service is installed with it, and else the plain one."""
    return manager if manager.stored() is not None or isinstance(manager, Windows) else Manager()


def _in_background(port: int) -> bool:
    return any(each.background and each.port == port for each in running_helpers())


def _launch(manager: Manager, port: int) -> None:
    def answers() -> bool:
        return _in_background(port) and helper_on(port) is not None

    if taken := port_in_use(port):
        raise taken
    before = set(logged_lines())
    manager.start()
    _wait(lambda: answers() or manager.gave_up(), START_SECONDS)
    if not answers():
        said = [line for line in logged_lines() if line not in before][-5:]
        if manager.stored() not in (None, manager.definition()):
            said.append("The service is another copy's. Run `hintsmith service install`.")
        elif not said and isinstance(manager, Systemd):
            said.append("See `journalctl --user -u hintsmith`.")
        message = "\n".join([f"The helper did not come up on port {port}.", *said])
        raise HintsmithError("service_failed", message)


def _end(records: list[Record]) -> None:
    """Ask them to stop, and insist with any that hang."""
    for number in (signal.SIGTERM, getattr(signal, "SIGKILL", signal.SIGTERM)):
        for record in set(records) & set(running_helpers()):
            with contextlib.suppress(ProcessLookupError):
                os.kill(record.pid, number)
        if _wait(lambda: set(records).isdisjoint(running_helpers()), STOP_SECONDS):
            return
    raise HintsmithError("service_failed", f"The helper (process {records[0].pid}) will not stop.")


def _wait(done: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
