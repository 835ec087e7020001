import json
import os
import signal
import sys

import pytest

from hintsmith.errors import HintsmithError
from hintsmith.server.client import helper_on
from hintsmith.service import control
from hintsmith.service.manager import Manager
from hintsmith.service.records import running_helpers
from tests.support import run


def test_the_detached_life_cycle(home, port):
    assert run("service", "start").stdout.startswith("Started.")
    pid = helper_on(port).pid
    assert run("service", "start").stdout.startswith("Already up.")
    status = json.loads(run("service", "status", "--json").stdout)
    assert (status["running"], status["pid"], status["manager"]) == (True, pid, "detached")
    assert run("service", "stop").stdout == "Stopped.\n"
    assert helper_on(port) is None
    assert run("service", "status").returncode == 1
    assert run("service", "logs", "-n", "1").stdout.endswith("INFO Stopped\n")
    assert run("service", "uninstall").returncode == 0
    assert [path.name for path in home.iterdir()] == ["settings.toml"]


def test_install_explains_that_there_is_no_manager():
    done = run("service", "install")
    assert done.returncode == 1
    assert "no service manager" in done.stderr
    assert "hintsmith service start" in done.stderr


def test_start_leaves_another_program_alone(other_program):
    with pytest.raises(HintsmithError, match="Another program is using port"):
        control.start(Manager())
    assert other_program.poll() is None


def test_start_replaces_an_older_version(port, monkeypatch):
    control.start(Manager())
    old = helper_on(port).pid
    monkeypatch.setattr(control, "VERSION", "99.0.0")
    assert control.start(Manager())
    assert helper_on(port).pid != old


def test_a_failed_start_gives_the_reason(monkeypatch):
    broken = [sys.executable, "-c", "raise SystemExit('No module named numpy')"]
    monkeypatch.setattr(Manager, "command", lambda _: broken)
    with pytest.raises(HintsmithError, match=r"did not come up.*\nNo module named numpy"):
        control.start(Manager())


def test_stop_ends_a_hung_helper_on_its_old_port(home, port, monkeypatch):
    control.start(Manager())
    os.kill(helper_on(port).pid, signal.SIGSTOP)
    (home / "settings.toml").write_text("port = 1")
    monkeypatch.setattr(control, "STOP_SECONDS", 1)
    assert control.stop(Manager())
    assert running_helpers() == []


def test_stop_leaves_a_helper_in_a_terminal(serve, port):
    process = serve()
    assert "Ctrl+C" in run("service", "stop").stderr
    assert helper_on(port).pid == process.pid


def test_a_stale_record_gets_nobody_signalled(home, port, other_program):
    record = home / f"helper-{other_program.pid}.json"
    fields = {"version": 1, "pid": other_program.pid, "port": port, "background": True}
    record.write_text(json.dumps(fields))
    assert not control.stop(Manager())
    assert other_program.poll() is None
    assert not record.exists()
