import json

from hintsmith.service import checks
from hintsmith.service.extension import copy_extension, stable_folder
from tests.support import run


def failures():
    return {check.name: check for check in checks.run_checks() if check.verdict == "fail"}


def test_a_whole_chain_passes(serve):
    serve()
    copy_extension(stable_folder())
    done = run("doctor", "--json")
    verdicts = {check["name"]: check["verdict"] for check in json.loads(done.stdout)["checks"]}
    assert done.returncode == 0
    assert {verdicts[name] for name in ("hints", "helper", "socket", "extension")} == {"ok"}


def test_a_stopped_helper_fails_with_its_fix():
    done = run("doctor")
    assert done.returncode == 1
    assert "Nothing is listening" in done.stdout
    assert "Run `hintsmith service start`." in done.stdout


def test_another_program_is_told_apart(other_program):
    assert "Another program" in failures()["helper"].found


def test_broken_settings_are_the_first_thing_to_fix(home):
    (home / "settings.toml").write_text("prot = 1")
    [check] = checks.run_checks()
    assert (check.name, check.verdict) == ("settings", "fail")
    assert "'prot'" in check.found


def test_a_damaged_history_and_a_missing_strategy_are_named(home):
    (home / "history.json").write_text("{")
    with (home / "settings.toml").open("a") as settings:
        settings.write('[strategies]\nmine = "absent:nothing"\n')
    assert failures().keys() == {"history", "strategies", "helper"}


def test_it_says_which_side_to_update(serve, monkeypatch):
    serve()
    copy_extension(stable_folder())
    monkeypatch.setattr(checks, "VERSION", "99.0.0")
    assert "hintsmith service start" in failures()["helper"].fix
    assert "hintsmith extension" in failures()["extension"].fix
    monkeypatch.setattr(checks, "VERSION", "0.0.1")
    assert failures()["extension"].fix == "Update Hintsmith."
