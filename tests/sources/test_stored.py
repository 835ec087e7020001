import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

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


def test_the_next_write_clears_the_draft_of_one_that_was_killed(tmp_path):
    path = tmp_path / "a[1].json"
    killed = (
        "import os, sys, pathlib; from hintsmith.sources.stored import write_atomically;"
        "os.fsync = os._exit; write_atomically(pathlib.Path(sys.argv[1]), 'lost')"
    )
    subprocess.run([sys.executable, "-c", killed, path])
    assert [left.suffix for left in tmp_path.iterdir()] == [".draft"]
    write_atomically(path, "new")
    assert list(tmp_path.iterdir()) == [path]


def test_writers_that_take_no_turns_all_succeed(tmp_path):
    texts = [str(number) * 1000 for number in range(40)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda text: write_atomically(tmp_path / "file", text), texts))
    assert (tmp_path / "file").read_text() in texts


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_private_file_stays_private(tmp_path):
    (tmp_path / "file").touch(0o600)
    write_atomically(tmp_path / "file", "new")
    assert (tmp_path / "file").stat().st_mode & 0o777 == 0o600
