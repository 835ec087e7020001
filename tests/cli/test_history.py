import json
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from hintsmith.cli.history import history
from hintsmith.sources.history import load_history
from hintsmith.sources.history.endpoint import ADDRESS_VARIABLE
from tests.sources.endpoint import stand_in
from tests.support import run


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with stand_in() as server:
        monkeypatch.setenv(ADDRESS_VARIABLE, server.address)
        yield server


def invoke(*arguments, stdin=None):
    return CliRunner().invoke(history, arguments, input=stdin, catch_exceptions=False)


def days_ago(days):
    return date.today() - timedelta(days)


def test_import_merges_and_status_shows_no_answer():
    assert "nothing" in invoke("status").stdout
    assert invoke("import", "-", stdin="2021-06-19,cigar").stdout == "Added 1 day.\n"
    again = invoke("import", "-", "--dates", "dmy", stdin="19/6/21,cigar\n1/7/21,rebut\n2/7/21,")
    assert again.stdout == "Added 1 day, already had 1.\n"
    assert "line 3" in again.stderr
    assert "2 days, 2021-06-19 to 2021-07-01" in invoke("status").stdout
    status = invoke("status", "--json").stdout
    assert json.loads(status).items() >= {"days": 2, "last": "2021-07-01"}.items()
    assert "rebut" not in status + invoke("status").stdout


def test_a_conflict_exits_2_until_it_is_replaced():
    invoke("import", "-", stdin="2021-06-19,cigar")
    refused = run("history", "import", "-", "--json", stdin="2021-06-19,rebut")
    assert refused.returncode == 2
    assert json.loads(refused.stdout)["error"]["code"] == "history_conflict"
    replaced = invoke("import", "-", "--replace", "--json", stdin="2021-06-19,rebut")
    assert json.loads(replaced.stdout) == {"schema": 1, "added": 0, "replaced": 1, "known": 0}


def test_update_reports_skipped_days_and_gets_them_next_time(server):
    server.replies[days_ago(2)] = [(404, b"")]
    arguments = "update", "--since", str(days_ago(3)), "--pause", "0"
    first = run("history", *arguments, "--url", server.address)
    assert first.returncode == 1
    assert f"Skipped {days_ago(2)}: status 404." in first.stderr
    assert invoke(*arguments).stdout == "Added 1 day.\n"
    assert invoke(*arguments).stdout == "The history is up to date.\n"
    assert server.asked == [days_ago(n) for n in (1, 2, 3, 2)]
    assert len(load_history().answers) == 3
