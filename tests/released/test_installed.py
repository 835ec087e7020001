"""An upgrade finds the release's service, helper and extension folder, and takes them over.

The release itself is taken from git, and run to put them in place.
"""

import json
import os
import shlex
import subprocess
import sys
import time

import pytest

from tests.browser.processes import free_port
from tests.released.doors import User, unpack_release
from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the release ran on Linux only")

# Agrees to everything and starts nothing; it calls the unit dead, so that nobody waits for it.
SYSTEMCTL = "#!/bin/sh\necho dead\n"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release"), "helper", "extension")


@pytest.fixture
def users(release, home, tmp_path):
    """The same person before and after the upgrade, out of reach of any real service manager."""
    machine = {"PATH": str(tmp_path), "HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    before, after = User(home, PYTHONPATH=str(release / "helper"), **machine), User(home, **machine)
    settings = home / "settings.toml"
    settings.write_text(settings.read_text().replace("18001", str(free_port())))
    yield before, after
    before.run("service", "stop")


def status(user):
    return json.loads(user.run("service", "status", "--json").stdout)


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_running_helper_is_known_by_its_record_and_stopped(users):
    before, after = users
    assert before.run("service", "start").returncode == 0
    [record] = after.home.glob("helper-*.json")
    then, now = json.loads(record.read_text()), status(after)
    assert now.keys() >= {"installed", "manager", "version", "log"}
    assert (now["running"], now["background"]) == (True, True)
    assert (now["pid"], now["port"]) == (then["pid"], then["port"])
    assert after.run("service", "stop").returncode == 0
    assert not status(after)["running"]
    assert not record.exists()


def test_an_installed_unit_runs_the_new_helper_and_can_be_removed(users, tmp_path):
    before, after = users
    (tmp_path / "systemctl").write_text(SYSTEMCTL)
    (tmp_path / "systemctl").chmod(0o755)
    before.run("service", "install")
    unit = tmp_path / "systemd" / "user" / "hintsmith.service"
    command = shlex.split(unit.read_text().partition("ExecStart=:")[2].splitlines()[0])
    environment = {name: value for name, value in os.environ.items() if name != "HINTSMITH_HOME"}
    with subprocess.Popen(command, env=environment) as helper:
        try:
            while not (now := status(after))["running"]:
                assert helper.poll() is None
                time.sleep(0.2)
            assert (now["pid"], now["installed"], now["manager"]) == (helper.pid, True, "systemd")
            doctor = json.loads(after.run("doctor", "--json").stdout)
            verdicts = {check["name"]: check["verdict"] for check in doctor["checks"]}
            assert doctor["ok"]
            assert {verdicts[name] for name in ("strategies", "helper", "socket")} == {"ok"}
            # The unit asks for no restart after this status, which a second copy must end with.
            assert subprocess.run(command, env=environment, timeout=120).returncode == 78
            assert after.run("service", "uninstall").returncode == 0
            assert helper.wait(60) == 0
        finally:
            helper.kill()
    assert not unit.exists()


def test_the_extension_folder_is_brought_up_to_date(users, release):
    before, after = users
    folder = after.home / "extension"
    before.run("extension")
    (folder / "notes.txt").write_text("mine")
    assert after.run("extension").stdout == f"{folder}\n"
    after.run("extension", "--to", "fresh")
    assert files_in(folder) == files_in(after.home / "fresh") | {"notes.txt": b"mine"}
    # The key gives the extension its id, and the browser keeps its storage under that.
    old, new = (
        json.loads((each / "manifest.json").read_text()) for each in (release / "extension", folder)
    )
    assert new["key"] == old["key"]
    assert new["version"] == json.loads((ROOT / "extension/manifest.json").read_text())["version"]
    firefox = [each["browser_specific_settings"]["gecko"]["id"] for each in (old, new)]
    assert firefox[0] == firefox[1]


def test_the_stores_archives_keep_their_names(users):
    names = users[1].run("extension", "--zip", "zips").stdout.split()
    assert [name.rpartition("-")[2] for name in names] == ["chrome.zip", "firefox.zip"]
