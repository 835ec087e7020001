"""The lab's five commands."""

import csv
import json

import pytest
from click.testing import CliRunner
from rich.cells import cell_len

from hintsmith.cli import hintsmith
from hintsmith.errors import InputError
from tests.support import run


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "words.txt").write_text("bight\nfight\nlight\nmight\nsonic\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def output(line):
    result = CliRunner().invoke(hintsmith, line, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def reply(line):
    return json.loads(output(f"{line} --json"))


def test_solve_shows_the_published_game():
    rows = reply("solve FRAME --game classic --strategy three-hints")["rows"]
    assert [row["guess"] for row in rows] == ["later", "sonic", "ready", "grape", "frame"]
    assert [row["candidates"] for row in rows] == [47, 26, 7, 3, 1]
    assert "did not find MIGHT" in output("solve might --words words.txt --turns 2")
    assert reply("solve planet --strategy halving")["won"]


def test_bench_writes_json_csv_and_a_chart(folder):
    line = "bench --words words.txt --strategy entropy,frequency"
    first, second = map(json.loads, output(f"{line} --json --chart chart.svg").splitlines())
    assert (first["schema"], second["strategy"]) == (1, "frequency")
    assert first["distribution"] == {"1": 1, "2": 2, "3": 1, "4": 1, "5": 0, "6": 0}
    assert "100.00% won, mean 2.400" in (folder / "chart.svg").read_text()
    row = next(csv.DictReader(output(f"{line} --csv").splitlines()))
    assert (row["strategy"], row["total_guesses"], row["wins_in_2"]) == ("entropy", "12", "2")


def test_a_function_runs_in_worker_processes(folder):
    (folder / "=mine.py").write_text("def last(turn):\n    return turn.candidates[-1]\n")
    result = run("bench", "--game", "pokemon", "--strategy", "=mine.py:last", "--jobs", 2, "--csv")
    [row] = csv.DictReader(result.stdout.splitlines())
    assert (row["strategy"], row["games"], result.stderr) == ("'=mine.py:last", "281", "")


def test_tables_stay_aligned_with_wide_characters():
    table = output("bench --game pokemon --strategy entropy,random --jobs 1").split("\n\n")[1]
    assert "レントラー" in table
    assert len({cell_len(line) for line in table.splitlines()}) == 1
    game = output("solve グラードン --game pokemon --strategy entropy --opener ピィ,ゲンガー")
    lines = [line for line in game.splitlines() if " left " in line]
    assert len(lines) > 2
    assert len({cell_len(line.partition(" left ")[0]) for line in lines}) == 1


def test_a_tree_is_exported_checked_and_played(folder):
    made = reply("tree --game pokemon --strategy entropy --hard -o tree.json --jobs 1")
    assert made == reply("tree --check tree.json --jobs 1")
    assert (made["complete"], made["games"], made["unused_nodes"]) == (True, 281, 0)
    direct = reply("bench --game pokemon --strategy entropy --hard --jobs 1")
    assert made["total_guesses"] == direct["total_guesses"]
    root = json.loads((folder / "tree.json").read_text("utf-8"))["root"]
    word = output(f"tree --play tree.json {root['guess']}:BBBBB").strip()
    assert word == root["next"]["BBBBB"]["guess"]


def test_the_check_finds_what_is_wrong_with_a_tree(folder):
    tree = json.loads(output("tree --words words.txt --strategy entropy"))
    branches = tree["root"]["next"]
    branches["YYYYY"] = branches.pop("BYBBB")
    branches["BGGGG"]["guess"] = "zzzzz"
    (folder / "tree.json").write_text(json.dumps(tree))
    found = reply("tree --check tree.json --words words.txt")
    assert (found["complete"], found["wins"], found["unused_nodes"]) == (False, 1, 3)
    assert [fault["answers"] for fault in found["faults"]] == [
        ["fight", "light", "might"],
        ["sonic"],
    ]
    assert "ZZZZZ, which the game does not accept" in found["faults"][0]["message"]


def test_letters_of_a_text(folder):
    (folder / "text.txt").write_text("These geese, these GEESE!")
    found = reply("letters --corpus text.txt --chart chart.svg")
    assert (found["words"], found["letters"][0]["percent"]) == (2, 50)
    assert "Adjacent pairs" in (folder / "chart.svg").read_text()
    assert "ES" in output("letters --corpus text.txt").split()


def test_openings_can_keep_to_accepted_words(folder):
    (folder / "text.txt").write_text("Aaron: abcde fghij, crane, crane and moist.")
    assert reply("openings --corpus text.txt --accepted-by nyt")["words"] == ["crane", "moist"]
    assert reply("openings moist --corpus text.txt")["words"] == ["moist"]
    assert reply("openings moist --corpus text.txt --size 2")["words"] == ["moist", "crane"]
    assert "0 sets" in output("openings --corpus text.txt --search cover")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("solve zzzzz", "does not accept ZZZZZ"),
        ("solve ピィ --game pokemon", "too short"),
        ("bench --chart chart.gif", ".png, .svg or .pdf"),
        ("tree --strategy random", "draws lots"),
        ("tree --strategy free-letters", "not words"),
        ("openings --search identify-greedy --game dictionary --size 20", "too many to try"),
        ("letters --corpus gone.txt", "Cannot read"),
    ],
)
def test_bad_input_is_a_sentence_and_status_2(line, message):
    result = run(*line.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    "line",
    [
        "tree --words same.json -o same.json",
        "tree --words words.txt --answers same.json -o new.json -o ./link.json",
        "tree --words words.txt --targets same.json -o same.json",
        "tree --words words.txt --strategy tree.json -o tree.json",
        "tree --words words.txt --tree tree.json -o tree.json",
        "tree --words words.txt --strategy mine -o tree.json",
        "tree --words words.txt -o history.json",
        "bench --words words.txt --targets same.svg --chart same.svg",
        "letters --corpus same.svg --chart same.svg",
    ],
)
def test_no_output_replaces_an_input(line, folder, monkeypatch):
    monkeypatch.setenv("HINTSMITH_HOME", str(folder))
    (folder / "settings.toml").write_text('[strategies]\nmine = "tree.json"')
    (folder / "history.json").write_text('{"format": "hintsmith-history", "version": 1}')
    (folder / "same.json").write_text('["bight", "fight"]')
    (folder / "same.svg").write_text("bight\nfight\n")
    (folder / "link.json").symlink_to("same.json")
    for _ in range(2):  # an earlier output may be replaced
        output("tree --words words.txt --strategy entropy -o out.json")
    (folder / "out.json").rename("tree.json")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(InputError, match="is an input too"):
        output(line)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    "arguments",
    [
        ("solve", "fight", "--strategy", "{}.json"),
        ("bench", "--csv", "--strategy", "{}.json"),
        ("hint", "--json", "--strategy", "{}.json"),
        ("tree", "-o", "words.txt/{}.json"),
        ("tree", "-o", "{}.json", "--tree", "{}.json"),
    ],
    ids=lambda arguments: " ".join(arguments[:2]),
)
def test_a_file_s_name_cannot_steer_the_terminal(arguments, folder):
    name = "a\x1b]0;title\x07\x9b2J"
    output("tree --words words.txt --strategy entropy -o tree.json")
    (folder / "tree.json").rename(f"{name}.json")
    done = run(*(each.format(name) for each in arguments), "--words", "words.txt")
    assert "title" in done.stdout + done.stderr
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()


def test_the_tree_page_says_how_words_are_weighed(folder):
    def page(flags):
        output(f"tree --strategy three-hints --targets words.txt -o tree.html {flags}")
        return (folder / "tree.html").read_text("utf-8")

    assert "count every answer equally" in page("--game classic")
    assert "before 2026-08-01: 0 stored days, and the built-in ones" in page("--date 2026-08-01")
    assert "No past answers were used" in page("--no-past-answers")
