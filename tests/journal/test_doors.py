import base64
import json
import sys

import pytest

import hintsmith
from hintsmith.answer.job import reply_to
from hintsmith.cli import main
from hintsmith.library.options import LOCAL
from hintsmith.protocol.replies import reply_json
from hintsmith.sources.journal.store import keep_games
from tests.journal.games import entry
from tests.support import run

WORDS, DAY = ["slate", "clone", "ankle"], "2026-03-14"
ID = f"{DAY}:slate-clone-ankle"


@pytest.fixture
def command(monkeypatch, capsys):
    def invoke(*arguments):
        monkeypatch.setattr(sys, "argv", ["hintsmith", *map(str, arguments)])
        with pytest.raises(SystemExit):
            main()
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in arguments else printed.out + printed.err

    return invoke


def send(**request):
    return json.loads(reply_to(json.dumps(request), LOCAL))


def test_every_door_makes_the_same_entry_and_statistics(command, home):
    sent = send(type="journal_add", rows=WORDS, date=DAY, hints=[])
    assert not home.exists()
    assert command("journal", "add", *WORDS, "--date", DAY, "--hinted", 0, "--json") == sent
    [game], review = sent["games"], hintsmith.review(WORDS, date=DAY)
    assert (game["id"], game["score"], game["luck"]) == (ID, review.score, review.luck)
    assert game["best_guesses"] == len(review.best_game)
    assert hintsmith.journal_add(["slate:BYYBG", "clone:BYBYG", "ankle:GGGGG"], date=DAY).known == 1
    assert send(type="journal_add", rows=WORDS, date=DAY, journal=[game])["games"] == []

    exported = json.loads(command("journal", "export"))
    assert exported["games"] == [game]
    stats = send(type="stats", journal=exported, date=DAY)
    assert (stats["games"], stats["mean_guesses"], stats["streak"]) == (1, 3, 1)
    assert stats == command("stats", "--date", DAY, "--json")
    assert stats == json.loads(reply_json(hintsmith.stats(date=DAY)))


def test_a_message_never_sees_the_stored_journal():
    keep_games([entry(0)])
    assert send(type="stats", journal=[])["games"] == 0
    assert send(type="stats")["error"]["code"] == "bad_request"


def test_an_import_is_reviewed_as_an_added_game_is(command, tmp_path):
    (tmp_path / "games.csv").write_text(table := f"{DAY},{' '.join(WORDS)}")
    bare = send(type="journal_import", base64=base64.b64encode(table.encode()).decode())["games"]
    reviewed = send(type="journal_review", journal=bare)
    assert (bare[0]["score"], reviewed["pending"]) == (None, 0)
    assert reviewed["games"] == send(type="journal_add", rows=WORDS, date=DAY)["games"]
    assert command("journal", "import", tmp_path / "games.csv") == "Added 1 game.\n"
    assert command("journal", "import", tmp_path / "games.csv", "--json")["known"] == 1
    assert command("journal", "list", "--json")["games"] == reviewed["games"]


def test_only_finished_games_are_kept_even_those_that_our_list_lacks():
    assert send(type="journal_add", rows=["later:BYBYY"])["error"]["code"] == "unfinished"
    lost = {"type": "journal_add", "rows": ["dumpy:BBBBB", "ankle:GGGGB"], "turns": 2}
    assert send(**lost)["error"]["code"] == "no_candidates"
    [game] = send(**lost, accepted=["dumpy", "ankle"])["games"]
    assert (game["won"], game["score"], game["reviewed"]) == (False, None, True)


def test_deleting_and_switching_off(command, home):
    keep_games([entry(0), entry(1), entry(1, 4), entry(2)])
    assert "no game" in command("journal", "delete", entry(0).id, "2020-01-01")
    assert command("journal", "delete", entry(0).id, "2026-03-02") == "Deleted 3 games.\n"
    (home / "settings.toml").write_text("journal = false")
    assert command("journal", "add", *WORDS, "--json")["error"]["code"] == "journal_off"
    assert "Streak" in command("stats")
    assert command("journal", "delete", "--all") == "Deleted 1 game.\n"
    assert "No games yet" in command("stats")


def test_an_export_never_replaces_what_is_stored(command, home):
    keep_games([entry(0)])
    assert "itself" in command("journal", "export", "-o", home / "journal.json")


@pytest.mark.parametrize("store", ["", '{"format": "hintsmith-jour', None])
@pytest.mark.parametrize("added_since", [False, True])
def test_an_export_never_replaces_a_better_backup(command, home, tmp_path, store, added_since):
    keep_games([entry(0), entry(1), entry(2)])
    command("journal", "export", "-o", backup := tmp_path / "backup.json")
    good = backup.read_text()
    if store is None:
        (home / "journal.json").unlink()
    else:
        (home / "journal.json").write_text(store)
    if added_since:
        keep_games([entry(3)])
    assert "3 games that the journal lacks" in command("journal", "export", "-o", backup)
    assert backup.read_text() == good
    command("journal", "export", "-o", backup, "--force")
    assert entry(0).id not in backup.read_text()


def test_an_export_follows_a_deletion(command, tmp_path):
    keep_games([entry(0), entry(1), entry(2)])
    command("journal", "export", "-o", backup := tmp_path / "backup.json")
    command("journal", "delete", entry(0).id)
    assert command("journal", "export", "-o", backup) == ""
    assert len(json.loads(backup.read_text())["games"]) == 2


@pytest.mark.parametrize("written_since", [False, True])
def test_deleting_all_leaves_no_game_in_a_damaged_copy(command, home, written_since):
    keep_games([entry(0), entry(1)])
    (home / "journal.json").write_text((home / "journal.json").read_text()[:-30])
    if written_since:
        keep_games([entry(2)])
    command("journal", "delete", "--all")
    assert not [file for file in home.iterdir() if "frame" in file.read_text()]


def test_a_kept_game_is_reviewed_by_its_name(command):
    command("journal", "add", *WORDS, "--date", DAY, "--hinted", 2)
    review = command("review", *WORDS, "--date", DAY, "--hinted", 2, "--json")
    for name in (ID, DAY, "last"):
        assert command("review", "--entry", name, "--json") == review


@pytest.mark.parametrize(("setting", "games"), [("true", 1), ("false", 0)])
def test_assist_keeps_its_game_unless_the_journal_is_off(home, setting, games):
    home.mkdir()
    (home / "settings.toml").write_text(f"journal = {setting}")
    assert run("assist", "--kind", "first", stdin="GGGGG\n").returncode == 0
    assert hintsmith.stats().hinted.games == games


def test_imported_games_can_be_held_to_everyday_words():
    words = ["adieu", "group", "blush", "slush"]
    added = send(type="journal_add", rows=words, date=DAY, everyday=True)["games"]
    bare = [{"date": DAY, "rows": added[0]["rows"]}]
    assert send(type="journal_review", journal=bare, everyday=True)["games"] == added
    assert all(hintsmith.word(fault["best"], brief=True).everyday for fault in added[0]["faults"])
    assert added[0]["faults"]
