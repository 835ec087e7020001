import pytest

from hintsmith.errors import HintsmithError
from hintsmith.sources.stored import write_atomically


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
