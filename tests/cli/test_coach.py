import json

from tests.support import run

ATCH = ["siren:BBBBB", "cloud:YBBBB", "bawdy:BGBBB", "catch:BGGGG", "--game", "classic"]
SHARE = "Wordle 1,778 2/6\r\n\r\n⬛🟨⬛🟨🟨\r\n🟩🟩🟩🟩🟩\r\n"


def test_check_exits_0_whatever_its_verdict():
    results = [run("check", word, *ATCH) for word in ("match", "ample", "zzzzz")]
    assert [result.returncode for result in results] == [0, 0, 0]
    assert results[0].stdout.startswith("Careful")
    assert results[1].stdout == "No slips.\n"
    assert results[2].stdout.startswith("ZZZZZ is not in the word list.")


def test_a_share_from_a_file_or_pasted(tmp_path):
    (tmp_path / "share.txt").write_bytes(SHARE.encode("utf-16"))
    saved = run("review", "--share", tmp_path / "share.txt", "later", "frame", "--json")
    assert [row["pattern"] for row in json.loads(saved.stdout)["rows"]] == ["BYBYY", "GGGGG"]
    pasted = run("review", "--share", "-", "later", "frame", "--hinted", "0", stdin=SHARE)
    assert "Hintsmith 2/6 · no hint used" in pasted.stdout


def assist(*lines, options=("--kind", "third", "--game", "classic")):
    result = run("assist", *options, stdin="\n".join(lines))
    assert result.returncode == 0
    return result.stdout.split("> "), result.stderr


def test_assist_plays_a_game_with_mistakes_and_undo():
    turns, errors = assist(
        "bybyy", "later GGGGB", "sonic:GBBBB", "undo", "sonic", "-----", "frame ggggg", "ignored"
    )
    assert "LATER  Fits" in turns[0]
    assert turns[4] == turns[1]
    assert "Words left: 26 likely" in turns[6]
    assert "Solved in 3." in turns[7]
    assert len(turns) == 8
    assert errors.count("contradict each other") == 1


def test_assist_asks_before_the_meaning_and_the_last_nudge():
    rows = ("stern:GBBBB", "aloud:BBBYB", "chimp:BYYBB", "--kind", "nudge")
    turns, _ = assist(*["nudge"] * 8, options=rows)
    assert "may give the answer away" in turns[5]
    assert "can mean" in turns[6]
    assert "may be the answer" in turns[7]
    assert ["SUSHI" in turn for turn in turns[:9]] == [False] * 8 + [True]


def test_assist_drops_a_refused_word():
    turns, _ = assist("refused")
    assert "LATER" in turns[0]
    assert "Fits every clue" in turns[1]
    assert "LATER" not in turns[1]


def test_the_terminal_tells_the_story():
    told = run("review", "later", "sonic", "ready", "grape", "frame", "--game", "classic").stdout
    assert "LATER  BYBYY      SALET  BYBYB" in told
    assert "FRAME  Score 33 · Guesses lost 0.33 · Risk 33.3% · Luck: lucky" in told
    assert "Par was 3.4. Your choices cost 1.1, and bad luck cost 0.5: solved in 5." in told
    assert "Words left: 3 likely. FRAME BRAKE BRAVE" in told
    friend = run("review", "--share", "-", "--answer", "frame", stdin=SHARE).stdout
    assert "such as LATER" in friend
