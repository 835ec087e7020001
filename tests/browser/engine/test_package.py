"""What the build puts in Firefox's zip, and how the site gets its past answers."""

import hashlib
import json
import os
import subprocess
import sysconfig
from datetime import UTC, datetime, timedelta

import pytest

from hintsmith.sources.history import history_path, load_history
from tests.browser.builds import built, serving
from tests.sources.endpoint import stand_in, word_on
from tests.support import ROOT
from tools.package.answers import answers_file, read_answers
from tools.package.archives import read_folder
from tools.package.pins import PYODIDE, WHEELS
from tools.package.stage import pyodide_files


def test_firefox_gets_each_library_as_released_and_nothing_compiled():
    files = read_folder(built() / "firefox" / "engine" / "runtime")
    notices = (built() / "firefox" / "NOTICES.txt").read_text("utf-8")
    assert all(pin.source in notices for pin in (PYODIDE, *WHEELS))
    for pin in WHEELS:
        assert hashlib.sha256(files.pop(pin.file)).hexdigest() == pin.sha256
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"):
        assert files.pop(name) == pyodide_files()[name]
    assert b".pyc" not in files.pop("hintsmith.zip")
    assert all(b"hintsmith/sources/data/" in content for content in files.values())


@pytest.mark.parametrize(
    ("now", "last"),
    [
        ("2026-03-03T11:59Z", "2026-03-01"),
        ("2026-03-03T12:00Z", "2026-03-02"),
        ("2026-03-04T01:59+14:00", "2026-03-01"),
    ],
)
def test_only_days_that_have_ended_everywhere_are_published(now, last):
    answers = {f"2026-03-0{day}": "forty" for day in range(1, 6)}
    assert max(json.loads(answers_file(answers, datetime.fromisoformat(now)))["answers"]) == last


def test_the_build_reads_a_history_as_people_save_one(tmp_path):
    path = tmp_path / "answers.csv"
    path.write_text("Date;Word\r\n30.03.2026;PRAWN\r\n31.03.2026;Brawn\r\n", "utf-16")
    assert read_answers(path) == {"2026-03-30": "prawn", "2026-03-31": "brawn"}
    with pytest.raises(SystemExit, match=r"Cannot read .*absent"):
        read_answers(tmp_path / "absent")


@pytest.mark.skipif(os.name == "nt", reason="the workflow runs on Linux")
@pytest.mark.parametrize("refused", [False, True])
def test_the_daily_job_asks_only_for_ended_days_that_the_site_lacks(tmp_path, refused):
    last = (datetime.now(UTC) - timedelta(hours=36)).date()
    had, *missing = days = [last - timedelta(back) for back in (2, 1, 0)]
    published = answers_file({str(had): word_on(had)}, datetime.now(UTC))
    (tmp_path / "answers.json").write_bytes(published)
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    with serving(tmp_path) as site, stand_in() as nyt:
        if refused:
            nyt.replies[missing[0]] = [(403, b"")]
        options = ["--url", nyt.address, "--since", str(had), "--pause", "0"]
        done = subprocess.run(
            [ROOT / ".github" / "update-answers.sh", f"{site}/", *options],
            env={**os.environ, "PATH": path, "no_proxy": "127.0.0.1"},
        )
    assert done.returncode == (75 if refused else 0)
    assert nyt.asked == missing[::-1]
    assert list(load_history().answers) == ([had, last] if refused else days)
    assert history_path().name == "history.json"  # as the workflow names it
