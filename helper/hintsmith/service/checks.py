"""The links of the chain from the settings to the browser, each with its fix."""

import datetime
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from hintsmith.errors import HintsmithError
from hintsmith.library.functions import hint
from hintsmith.rules.wording import counted
from hintsmith.server.client import ask_helper, helper_on, port_in_use
from hintsmith.service.control import find_manager, status
from hintsmith.service.extension import copied_version, release, stable_folder
from hintsmith.sources.history import history_status
from hintsmith.sources.home import data_folder, state_folder
from hintsmith.sources.plugins import register_configured
from hintsmith.sources.settings import DEFAULT_PORT, load_settings, settings_path
from hintsmith.version import VERSION

_RESTART = "See `hintsmith service logs`, then stop the helper and start it again."

Verdict = Literal["ok", "note", "fail"]
Result = tuple[Verdict, str, str | None]  # with what was found, and the fix


@dataclass(frozen=True)
class Check:
    name: str
    verdict: Verdict
    found: str
    fix: str | None


_STORE_PYTHON = Check(
    "python",
    "fail",
    "The Microsoft Store's Python keeps what it writes to itself, so the browser cannot see the "
    "extension's folder, and the helper will not start at login.",
    "Install Python from python.org, and Hintsmith with that.",
)


def run_checks() -> Iterator[Check]:
    """The verdict on each link in turn. Those that hang on a broken one are left out."""
    yield (settings := _check("settings", _settings, "Correct the file, or delete it."))
    if settings.verdict == "fail":
        return
    yield _check("folders", _folders)
    if sys.platform == "win32" and "windowsapps" in sys.base_prefix.lower():
        yield _STORE_PYTHON
    if load_settings().strategies:
        yield _check("strategies", _strategies)
    yield _check("history", _history)
    yield _check("hints", _hints, "Put the history right, or install Hintsmith again.")
    yield _check("service", _service)
    yield _check("helper", _helper)
    if helper_on(load_settings().port):
        yield _check("socket", _socket, _RESTART)
    yield _check("extension", _extension)


def _check(name: str, test: Callable[[], Result], fix: str | None = None) -> Check:
    try:
        return Check(name, *test())
    except (HintsmithError, OSError) as error:
        return Check(name, "fail", str(error), fix)


def _settings() -> Result:
    port, path = load_settings().port, settings_path()
    if port != DEFAULT_PORT:
        return "note", f"{path} sets port {port}.", "Set the same port in the extension's options."
    return "ok", f"Read {path}." if path.exists() else f"The defaults; there is no {path}.", None


def _folders() -> Result:
    folders = list(dict.fromkeys((data_folder(), state_folder())))
    for folder in folders:
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            return "fail", f"Cannot write in {nearest}.", "Allow that, or set HINTSMITH_HOME."
    return "ok", f"Can write in {' and '.join(map(str, folders))}.", None


def _strategies() -> Result:
    if errors := register_configured():
        return "fail", " ".join(map(str, errors)), f"Correct [strategies] in {settings_path()}."
    return "ok", f"Loaded {', '.join(load_settings().strategies)}.", None


def _history() -> Result:
    missing = history_status(datetime.date.today()).missing
    if missing and load_settings().past_answers:
        found = f"The answers of {counted(missing, 'past day')} are not known."
        return "note", found, "For slightly better odds, run `hintsmith history update`."
    return "ok", "Up to date." if not missing else "Not used.", None


def _hints() -> Result:
    hint(kind="first")
    return "ok", f"Hintsmith {VERSION} works out hints.", None


def _service() -> Result:
    manager = find_manager()
    if manager.name == "detached":
        fix = "Put `hintsmith service start` in your shell's profile."
        return "note", "There is no service manager to start the helper at login.", fix
    fix = "Run `hintsmith service install`."
    if manager.stored() is None:
        return "note", "The helper does not start at login.", fix
    if manager.stored() != manager.definition():
        return "note", "The service was installed by another copy or version of Hintsmith.", fix
    return "ok", f"Starts at login ({manager.name}).", None


def _helper() -> Result:
    now = status(find_manager())
    if now.version is None:
        if taken := port_in_use(now.port):
            return "fail", taken.message, None
        return "fail", f"Nothing is listening on port {now.port}.", "Run `hintsmith service start`."
    if now.version != VERSION:
        first = "Run" if now.background else f"Stop process {now.pid}, then run"
        found = f"Version {now.version} is running, but this is {VERSION}."
        return "fail", found, f"{first} `hintsmith service start`."
    return "ok", f"Answers on port {now.port} (process {now.pid}).", None


def _socket() -> Result:
    port = load_settings().port
    match ask_helper(port, '{"kind": "first"}'):
        case {"word": str()}:
            return "ok", f"Gives the extension a hint at ws://127.0.0.1:{port}/.", None
        case {"error": {"message": str(message)}}:
            return "fail", message, _RESTART
    return "fail", f"Port {port} gave something else than a hint.", _RESTART


def _extension() -> Result:
    copied, folder = copied_version(), stable_folder()
    if copied is None:
        fix = "Unless you load it from elsewhere, run `hintsmith extension`."
        return "note", f"There is no copy in {folder}.", fix
    if release(copied) < release(VERSION):
        fix = "Run `hintsmith extension`, then reload the extension in the browser."
        return "fail", f"{folder} has the older version {copied}.", fix
    if release(copied) > release(VERSION):
        return "fail", f"{folder} has the newer version {copied}.", "Update Hintsmith."
    return "ok", f"Version {copied} is in {folder}.", None
