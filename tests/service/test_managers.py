"""launchd and Windows against stand-ins. tools/check_systemd*.py check systemd for real."""

import contextlib
import plistlib
import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hintsmith.errors import HintsmithError
from hintsmith.server.client import helper_on
from hintsmith.service import control, launchd, systemd, windows
from hintsmith.service.manager import Manager


class Launchctl:
    """Runs the agent's own command, and is busy once after each bootout, as the real one can be."""

    def __init__(self):
        self.process, self.busy = None, False

    def __call__(self, *command):
        status = 0
        if command[1] == "bootstrap" and self.busy:
            status, self.busy = 5, False
        elif command[1] == "bootstrap":
            agent = plistlib.loads(launchd.agent_path().read_bytes())
            self.process = subprocess.Popen(agent["ProgramArguments"], env={})
        elif command[1] == "bootout" and self.process:
            self.process.terminate()
            self.process.wait()
            self.process, self.busy = None, True
        return subprocess.CompletedProcess(command, status, "", "")


@pytest.fixture
def agent(monkeypatch):
    monkeypatch.setattr(launchd, "attempt", Launchctl())
    return launchd.Launchd()


@pytest.fixture
def run_key(monkeypatch):
    values = {}

    def query(key, name):
        if name not in values:
            raise FileNotFoundError
        return values[name], 1

    registry = SimpleNamespace(
        HKEY_CURRENT_USER=0,
        REG_SZ=1,
        CreateKey=lambda *_: contextlib.nullcontext(),
        QueryValueEx=query,
        SetValueEx=lambda key, name, _, kind, value: values.update({name: value}),
        DeleteValue=lambda key, name: values.pop(name),
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setattr(windows, "_LONGEST_COMMAND", 1000)  # test folders have long names
    return windows.Windows()


@pytest.mark.parametrize("kind", ["agent", "run_key"])
def test_install_replaces_what_runs_and_uninstall_leaves_nothing(kind, request, serve, port, home):
    manager, in_terminal = request.getfixturevalue(kind), serve()
    control.install(manager)
    first = helper_on(port).pid
    assert in_terminal.wait(10) == 0
    control.install(manager)
    assert helper_on(port).pid != first
    assert control.status(manager).installed
    assert manager.stored() == manager.definition()
    assert control.uninstall(manager)
    assert (helper_on(port), manager.stored()) == (None, None)
    assert [path.name for path in home.iterdir()] == ["settings.toml"]


def test_nothing_is_installed_while_another_program_has_the_port(agent, other_program):
    with pytest.raises(HintsmithError, match="Another program"):
        control.install(agent)
    assert agent.stored() is None


def test_a_folder_s_name_stays_text_in_the_agent(agent, monkeypatch):
    monkeypatch.setenv("HINTSMITH_HOME", "/a <b> & </string>")
    arguments = plistlib.loads(agent.definition().encode())["ProgramArguments"]
    assert arguments[-2:] == ["--home", "/a <b> & </string>"]


@given(st.text(st.sampled_from("a é%$\"'\\\n\r;#\udcff")))
def test_a_folder_s_name_stays_one_word_of_the_unit(name):
    unit = systemd.unit_text(["/python", name], {"A": name}).encode().decode()
    assert len(unit.splitlines()) == len(systemd.unit_text(["/python"], {"A": ""}).splitlines())
    assert unit.count('"') == 6
    assert "%" not in unit.replace("%%", "")


def test_a_refusal_by_systemd_is_passed_on(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "systemctl").write_text("#!/bin/sh\necho Unit is masked. >&2; exit 1\n")
    (tmp_path / "bin" / "systemctl").chmod(0o755)
    with pytest.raises(HintsmithError, match=r"systemctl --user enable.*Unit is masked"):
        systemd.Systemd().install()


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is the manager on Linux only")
def test_uninstall_removes_the_unit_when_its_manager_is_out_of_reach(tmp_path):
    link = systemd.unit_path().parent / "default.target.wants" / systemd.UNIT
    link.parent.mkdir(parents=True)
    systemd.unit_path().write_text(systemd.Systemd().definition())
    link.symlink_to(systemd.unit_path())
    assert control.uninstall(Manager())
    assert list((tmp_path / "user" / ".config").iterdir()) == []
