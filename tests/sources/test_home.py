import sys

import pytest

from hintsmith.sources.home import config_folder, data_folder, state_folder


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
