import json
import os
import signal
import socket
import subprocess
import sys

import pytest
from websockets.sync.client import connect

from hintsmith.service.records import running_helpers


@pytest.fixture(autouse=True)
def port(home, tmp_path, monkeypatch):
    """A free port in the settings, on a machine where no real service manager can be reached."""
    if sys.platform == "win32":
        pytest.skip("these tests would change the real registry")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(f"port = {port}\n")
    yield port
    monkeypatch.setenv("HINTSMITH_HOME", str(home))
    for record in running_helpers():
        if record.pid != os.getpid():
            os.kill(record.pid, signal.SIGKILL)


@pytest.fixture
def serve():
    """Starts `hintsmith serve`, as in a terminal."""
    started = []

    def start():
        command = [sys.executable, "-m", "hintsmith", "serve"]
        started.append(process := subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        assert any("listening" in line for line in process.stderr)
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def ask(port):
    def ask(**request):
        with connect(f"ws://127.0.0.1:{port}/", proxy=None) as link:
            link.send(json.dumps(request))
            return json.loads(link.recv(60))

    return ask


@pytest.fixture
def other_program(port):
    """Something that holds the port, and hangs up on whoever calls."""
    script = (
        f"import socket; s = socket.create_server(('127.0.0.1', {port})); print(flush=True)\n"
        "while True: s.accept()[0].close()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield process
        process.kill()
