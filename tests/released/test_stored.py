"""What the releases stored opens whole.

In stored/, 605c334 wrote journal.json and proofs/, and 0a8a51d the history, settings and tree.
"""

import json

from tests.released.doors import STORED, User, differences

GAMES = json.loads((STORED / "journal.json").read_text("utf-8"))["games"]


def exported(user):
    done = user.run("journal", "export")
    assert not done.stderr
    return json.loads(done.stdout)["games"]


def test_the_journal_keeps_every_field_of_every_game(home):
    user = User(home)
    assert not list(differences(GAMES, exported(user)))
    assert user.run("journal", "add", "slate", "ankle", "--date", "2026-09-01").returncode == 0
    kept = [game for game in exported(user) if game["date"] != "2026-09-01"]
    assert not list(differences(GAMES, kept))


def test_the_journal_imports_whole_as_a_backup(home):
    user = User(home)
    (home / "journal.json").rename(home / "backup.json")
    assert user.run("journal", "import", "backup.json", "--no-review").returncode == 0
    assert not list(differences(GAMES, exported(user)))


def test_a_saved_proof_is_not_worked_out_again(home):
    user = User(home)
    [proof] = (home / "proofs").iterdir()
    written = proof.stat().st_mtime_ns
    done = user.run("rank", "--words", "words.txt", "--top", "2", "--effort", "proof", "--json")
    ranking = json.loads(done.stdout)
    assert ranking["proved"]
    assert [each["total_guesses"] for each in ranking["openers"]] == [25, 29]
    assert [each.stat().st_mtime_ns for each in (home / "proofs").iterdir()] == [written]


def test_the_history_keeps_its_days(home):
    stored = json.loads((STORED / "history.json").read_text())["answers"]
    reply = User(home).run("history", "import", "-", "--json", stdin=json.dumps(stored))
    assert json.loads(reply.stdout)["known"] == len(stored)
