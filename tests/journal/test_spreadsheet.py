"""The CSV export."""

import csv
import io
import json

import pytest

from tests.journal.imports import ask
from tests.released.doors import STORED
from tests.support import run

JOURNAL = json.loads((STORED / "journal.json").read_text("utf-8"))
MATCH = {"date": None, "rows": [["slate", "GGGGG/BYYBG"], ["ankle", "/GGGGG"]], "game": "english"}


def rows_of(journal):
    text = ask("journal_export", journal=journal, format="csv")["text"]
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:], newline="")))


def saved(rows, delimiter=",", encoding="utf-8-sig"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "utf-8"), ("\t", "utf-16")]
)
def test_it_comes_back_whole_from_a_spreadsheet(delimiter, encoding):
    games = ask("journal_import", json.dumps([*JOURNAL["games"], MATCH]))["games"]
    header, *rows = rows_of(games)
    for row in rows:  # in the local spelling
        row[0] = "/".join(reversed(row[0].split("-")))
    reply = ask("journal_import", saved([header, *rows, ["Total", "", "15"]], delimiter, encoding))
    assert reply["games"] == games
    assert reply["added"] == len(JOURNAL["games"]) + 1


def test_a_row_that_was_edited_or_added_is_checked():
    header, row = rows_of(
        [{"date": "2026-03-14", "rows": [["clnoe", "BYYBG"], ["ankle", "GGGGG"]]}]
    )
    row[1] = "clone ankle"
    assert "line 2" in ask("journal_import", saved([header, row]))["error"]["message"]
    row[2] = ""
    games = ask("journal_import", saved([header, row, ["2026-03-15", "crane grade"]]))["games"]
    assert [game["id"] for game in games] == ["2026-03-14:clone-ankle", "2026-03-15:crane-grade"]


@pytest.mark.parametrize("count", ["2e+00", "2.00E+00", "2,0", "2.000"])
def test_a_count_spelt_another_way_is_no_edit(count):
    rows = [["slate", "BYYBG"], ["clone", "BYBYG"], ["ankle", "GGGGG"]]
    header, row = rows_of([{"date": "2026-03-14", "rows": rows, "hints": [2, 3]}])
    row[header.index("hints")] = count
    assert ask("journal_import", saved([header, row]))["games"][0]["hints"] == [2, 3]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", '\r=a,"b"\n'])
def test_text_stays_text(name):
    games = [{"date": None, "rows": [["false", "GGGGG"]], "game": name}]
    rows = rows_of(games)
    assert not any(cell.strip().startswith(("=", "+", "-", "@")) for cell in rows[1])
    assert [game["game"] for game in ask("journal_import", saved(rows))["games"]] == [name]


def test_the_command_goes_by_the_file_s_name(tmp_path):
    assert run("journal", "import", STORED / "journal.json", "--no-review").returncode == 0
    assert run("journal", "export", "-o", tmp_path / "games.CSV").returncode == 0
    games = ask("journal_import", (tmp_path / "games.CSV").read_bytes())["games"]
    assert games == json.loads(run("journal", "export").stdout)["games"]
    assert (tmp_path / "games.CSV").read_bytes().count(b"\r\n") == len(JOURNAL["games"]) + 1
    assert run("journal", "export", "--csv").stdout.startswith("\ufeffdate,guesses,")
