"""Windows and macOS, simulated by what their documentation says that they do."""

import asyncio
import errno
import io
import plistlib
import socket
import subprocess
import sys

import pytest

from hintsmith import cli
from hintsmith.server.client import helper_on, port_in_use
from hintsmith.service import checks, helper, launchd
from hintsmith.service.manager import Manager


def on(platform, monkeypatch, *modules):
    """Have only our own modules believe in the platform, as the standard library must not."""

    class System:
        def __getattr__(self, name):
            return platform if name == "platform" else getattr(sys, name)

    for module in modules:
        monkeypatch.setattr(f"hintsmith.{module}.sys", System())


def test_a_slow_refusal_is_not_a_busy_port(port, monkeypatch):
    def refuse_slowly(*_, **__):
        raise TimeoutError

    monkeypatch.setattr(socket, "create_connection", refuse_slowly)
    assert (port_in_use(port), helper_on(port)) == (None, None)
    with socket.create_server(("127.0.0.1", port)):
        assert port_in_use(port).code == "port_in_use"


def test_the_background_helper_gets_no_console(monkeypatch):
    flags = {"DETACHED_PROCESS": 8, "CREATE_NEW_PROCESS_GROUP": 512, "CREATE_NO_WINDOW": 2**27}
    for name, value in flags.items():
        monkeypatch.setattr(subprocess, name, value, raising=False)
    started = {}
    monkeypatch.setattr(subprocess, "Popen", lambda _, **options: started.update(options))
    on("win32", monkeypatch, "service.manager")
    Manager().start()
    assert started["creationflags"] == flags["CREATE_NO_WINDOW"] | flags["CREATE_NEW_PROCESS_GROUP"]


def test_the_loop_and_switch_interval_suit_windows(monkeypatch):
    class Proactor(asyncio.BaseEventLoop):
        def __init__(self):
            pytest.fail("the default loop was used")

    seen = {}

    async def serve(*_):
        seen["loop"] = asyncio.get_running_loop()

    monkeypatch.setattr(asyncio.events, "new_event_loop", Proactor)
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: seen.update(ms=seconds * 1000))
    monkeypatch.setattr(helper, "_serve", serve)
    monkeypatch.setattr(helper, "start_log", lambda on_screen: None)
    monkeypatch.setattr(helper, "release_when_quiet", lambda: None)
    on("win32", monkeypatch, "service.helper")
    helper.run_in_terminal(0)
    assert isinstance(seen["loop"], asyncio.SelectorEventLoop)
    assert int(seen["ms"]) >= 1


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 1)])
def test_on_windows_a_closed_pipe_is_an_invalid_argument(platform, status, monkeypatch):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "argv", ["hintsmith", "pattern", "later", "frame"])
    monkeypatch.setattr(sys, "stdout", Closed())
    monkeypatch.setattr(cli, "_reader_left", lambda: 0)
    on(platform, monkeypatch, "cli")
    with pytest.raises(SystemExit) as end:
        cli.main()
    assert end.value.code == status


@pytest.mark.parametrize(
    ("folder", "fails"),
    [
        (r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x64", True),
        (r"C:\Users\me\AppData\Local\Programs\Python\Python312", False),
    ],
)
def test_doctor_knows_the_store_s_python(folder, fails, monkeypatch):
    on("win32", monkeypatch, "service.checks")
    checks.sys.base_prefix = folder
    assert any("Microsoft Store" in check.found for check in checks.run_checks()) == fails


def test_launchd_restarts_after_an_error_but_not_for_a_taken_port(other_program, monkeypatch):
    agent = plistlib.loads(launchd.Launchd().definition().encode())
    assert agent["KeepAlive"] == {"SuccessfulExit": False}
    script = (
        "import sys, hintsmith.service.helper as helper\n"
        "sys.platform = 'darwin'; sys.exit(helper.run_in_background())"
    )
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 0
    ended = subprocess.CompletedProcess([], 0, "state = not running\nlast exit code = 0\n", "")
    monkeypatch.setattr(launchd, "attempt", lambda *_: ended)
    assert launchd.Launchd().gave_up()
