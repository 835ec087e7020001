import sys

import pytest

from hintsmith.errors import HintsmithError
from hintsmith.sources.home import config_folder, data_folder, state_folder, write_atomically


def test_hintsmith_home_moves_everything(home):
    assert config_folder() == data_folder() == state_folder() == home


@pytest.mark.skipif(sys.platform != "linux", reason="the XDG folders are for Linux")
def test_the_xdg_folders(monkeypatch, tmp_path):
    monkeypatch.delenv("HINTSMITH_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    monkeypatch.delenv("XDG_STATE_HOME", raising=False)
    assert config_folder() == tmp_path / "config/hintsmith"
    assert data_folder() == tmp_path / ".local/share/hintsmith"
    assert state_folder() == tmp_path / ".local/state/hintsmith"


def test_a_write_keeps_a_link_and_leaves_no_draft(tmp_path):
    write_atomically(tmp_path / "a" / "real", "old")
    (tmp_path / "link").symlink_to(tmp_path / "a" / "real")
    write_atomically(tmp_path / "link", "new")
    assert [path.read_text() for path in (tmp_path / "a").iterdir()] == ["new"]


def test_a_failed_write_names_the_file_and_leaves_no_draft(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(HintsmithError, match=r"Cannot write .*folder"):
        write_atomically(tmp_path / "folder", "text")
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]
