import json

import pytest

from hintsmith.errors import InputError
from hintsmith.service import extension
from hintsmith.service.extension import (
    copied_version,
    copy_extension,
    refresh_extension,
    stable_folder,
)
from hintsmith.sources.bundle import extension_files, extension_folder
from hintsmith.version import VERSION
from tests.support import run


def copy_version(version, monkeypatch):
    manifest = json.dumps({"name": "Hintsmith", "version": version}).encode()
    with monkeypatch.context() as patch:
        files = {"manifest.json": manifest, "old/gone.js": b""}
        patch.setattr(extension, "extension_files", lambda: files)
        copy_extension(stable_folder())


def test_the_command_fills_the_folder_and_says_how_to_load_it(home):
    done = run("extension")
    assert done.stdout == f"{home / 'extension'}\n"
    assert "Load unpacked" in done.stderr
    files = extension_files()
    assert {name: (stable_folder() / name).read_bytes() for name in files} == files
    assert copied_version() == VERSION
    assert not copy_extension(stable_folder())


def test_an_upgrade_replaces_our_files_and_no_others(monkeypatch):
    copy_version("0.0.1", monkeypatch)
    (stable_folder() / "notes.txt").write_text("mine")
    assert refresh_extension()
    assert copied_version() == VERSION
    assert not (stable_folder() / "old").exists()
    assert (stable_folder() / "notes.txt").read_text() == "mine"


def test_a_start_neither_makes_the_folder_nor_downgrades_it(monkeypatch):
    assert not refresh_extension()
    copy_version("10.0.0", monkeypatch)
    assert not refresh_extension()
    assert copied_version() == "10.0.0"


def test_someone_else_s_folder_is_refused(tmp_path):
    (tmp_path / "manifest.json").write_text("theirs")
    with pytest.raises(InputError, match="holds other files"):
        copy_extension(tmp_path)
    assert (tmp_path / "manifest.json").read_text() == "theirs"


def test_the_source_is_never_written_to():
    assert not copy_extension(extension_folder())


def test_a_damaged_inventory_removes_nothing_outside_the_folder(home):
    stable_folder().mkdir()
    names = ["../settings.toml", str(home / "settings.toml")]
    (stable_folder() / ".hintsmith.json").write_text(json.dumps({"version": 1, "files": names}))
    assert copy_extension(stable_folder())
    assert (home / "settings.toml").exists()
