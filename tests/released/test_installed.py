"""An upgrade finds the release's service, helper and extension folder, and takes them over.

installed/ holds what 605c334 wrote, with $NAME for what depends on the machine.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from string import Template

import pytest

from tests.browser.processes import free_port
from tests.released.doors import HERE, User

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the release ran on Linux only")

INSTALLED = HERE / "installed"
# Agrees to everything and starts nothing; it calls the unit dead, so that nobody waits for it.
SYSTEMCTL = "#!/bin/sh\necho dead\n"


@pytest.fixture
def user(home, tmp_path):
    """Someone out of reach of any real service manager."""
    user = User(home, PATH=str(tmp_path), HOME=str(tmp_path), XDG_CONFIG_HOME=str(tmp_path))
    user.port, settings = free_port(), home / "settings.toml"
    settings.write_text(settings.read_text().replace("18001", str(user.port)))
    return user


def filled_in(name, **values):
    return Template((INSTALLED / name).read_text()).substitute(values)


def status(user):
    return json.loads(user.run("service", "status", "--json").stdout)


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_running_helper_is_known_by_its_record_and_stopped(user):
    import fcntl

    # A process that holds its record's lock is all that `stop` sees of a helper.
    with (user.home / "draft").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        helper = subprocess.Popen(["sleep", "120"], pass_fds=[file.fileno()])
        file.write(filled_in("helper.json", pid=helper.pid, port=user.port))
    record = (user.home / "draft").rename(user.home / f"helper-{helper.pid}.json")
    try:
        assert user.run("service", "stop").returncode == 0
        assert helper.wait(10) < 0
    finally:
        helper.kill()
    assert not record.exists()


def test_an_installed_unit_runs_the_new_helper_and_can_be_removed(user, tmp_path):
    (tmp_path / "systemctl").write_text(SYSTEMCTL)
    (tmp_path / "systemctl").chmod(0o755)
    unit = tmp_path / "systemd" / "user" / "hintsmith.service"
    unit.parent.mkdir(parents=True)
    unit.write_text(filled_in(unit.name, python=sys.executable, home=user.home, config=tmp_path))
    command = shlex.split(unit.read_text().partition("ExecStart=:")[2].splitlines()[0])
    environment = {name: value for name, value in os.environ.items() if name != "HINTSMITH_HOME"}
    with subprocess.Popen(command, env=environment) as helper:
        try:
            while not (now := status(user))["running"]:
                assert helper.poll() is None
                time.sleep(0.2)
            assert now.keys() >= {"background", "port", "version", "log"}
            assert (now["pid"], now["installed"], now["manager"]) == (helper.pid, True, "systemd")
            doctor = json.loads(user.run("doctor", "--json").stdout)
            assert doctor["ok"]
            assert doctor["checks"][0].keys() >= {"name", "verdict", "found", "fix"}
            # The unit asks for no restart after this status, which a second copy must end with.
            assert subprocess.run(command, env=environment, timeout=120).returncode == 78
            assert user.run("service", "uninstall").returncode == 0
            assert helper.wait(60) == 0
        finally:
            helper.kill()
    assert not unit.exists()


def test_the_extension_folder_is_brought_up_to_date(user):
    folder = user.home / "extension"
    inventory = (INSTALLED / "inventory.json").read_text()
    for name in json.loads(inventory)["files"]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("released")
    (folder / ".hintsmith.json").write_text(inventory)
    shutil.copy(INSTALLED / "manifest.json", folder)
    (folder / "notes.txt").write_text("mine")
    assert user.run("extension").stdout == f"{folder}\n"
    user.run("extension", "--to", "fresh")
    assert files_in(folder) == files_in(user.home / "fresh") | {"notes.txt": b"mine"}
    # The key gives the extension its id, and the browser keeps its storage under that.
    old, new = (json.loads((each / "manifest.json").read_text()) for each in (INSTALLED, folder))
    assert new["key"] == old["key"]
    firefox = [each["browser_specific_settings"]["gecko"]["id"] for each in (old, new)]
    assert firefox[0] == firefox[1]
