"""What the release was asked. Each question comes with the fields of its reply that may improve."""

import base64
import dataclasses
import hashlib
import json
import shlex

from websockets.sync.client import connect

from tests.released.doors import as_text

ODDS = "chance likely spoiler"
CHOICE = f"word could_win {ODDS}"
TIES = f"{CHOICE} alternatives"
ESTIMATES = "expected_guesses win_chance proved alternatives"
SEARCH = f"{CHOICE} {ESTIMATES}"
GRADES = (
    "best best_game best_guesses best_win_chance win_chance skill score guesses_lost risk luck"
    " luck_word lesson_code lesson_row faults"
)
RANKS = "openers best sheet"
HABITS = f"{GRADES} habits habits_note trend against_best"

LATER = [["later", "BYBYY"]]
ATCH = ["siren:BBBBB", "cloud:YBBBB", "bawdy:BGBBB", "catch:BGGGG"]
FRAME = ["later:BYBYY", "sonic:BBBBB", "ready:YYGBB", "grape:BGGBG"]
MATCH = ["salet:BBGBB/BYBYB", "flame:BYBBB/GBGGG"]
JOURNAL = [{"date": "2026-03-14", "rows": [["slate", "BYYBG"], ["ankle", "GGGGG"]]}]
GUANO = ["slate:BBGBB", "round:BYYGB"]


def classic(**fields):
    return {"game": "classic", **fields}


def own_words(*lists):
    text = "\n\n".join("\n".join(map(str, each)) for each in lists)
    named = zip(("accepted", "listed", "weights"), lists, strict=False)
    return {"digest": hashlib.sha256(text.encode()).hexdigest(), **dict(named)}


def word_file(text, encoding="utf-8", **fields):
    content = base64.b64encode(text.encode(encoding)).decode()
    return {"type": "wordfile", "base64": content, **fields}


MELON = own_words(["lemon", "melon"], ["melon"])
WEIGHED = own_words(["lemon", "melon", "demon"], ["lemon", "melon", "demon"], [1, 5, 2])
RUSSIAN = own_words(["книга", "кошка", "мышка", "пушка"], ["кошка", "мышка"])
STRATEGIES = "three-hints frequency colours elimination entropy coverage fixed halving"

# In order: a list is sent before its digest stands for it.
REQUESTS = [
    ({"schema": 1, "id": 1, "type": "hello"}, "types games strategies languages"),
    (classic(schema=1, id="a", type="hint", kind="first"), ""),
    (classic(id=2.5, kind="second", rows=LATER), ""),
    (classic(kind="third", rows=["LATER=.y.yy", "sonic:00000"]), ""),
    (classic(kind="second", rows=["later:⬛🟨⬜🟦🟨"], hard=True), CHOICE),
    ({"kind": "first", "date": "2026-08-01"}, CHOICE),
    ({"kind": "first", "length": 6}, CHOICE),
    ({"kind": "first", "game": "pokemon"}, CHOICE),
    ({"kind": "second", "game": "dictionary", "rows": LATER}, CHOICE),
    ({"rows": GUANO, "date": None}, SEARCH),
    ({"rows": FRAME, "date": "2026-08-01"}, SEARCH),
    ({"rows": FRAME, "date": "2026-08-01", "past_answers": False}, SEARCH),
    (classic(rows=LATER, timeout=30), SEARCH),
    (classic(rows=LATER, effort="proof"), TIES),
    (classic(rows=ATCH, effort="proof"), TIES),
    (classic(rows=ATCH, effort="proof", hard=True), TIES),
    (classic(rows=ATCH, effort="proof", turns=5), f"{TIES} expected_guesses"),
    (classic(rows=ATCH, effort="deep"), TIES),
    (classic(rows=ATCH, rejected=["hatch", "patch"]), "alternatives"),
    (classic(opening=["crane", "moist"]), ESTIMATES),
    (classic(opening=["crane", "moist"], rows=["crane:BBBBB"]), ESTIMATES),
    *((classic(strategy=name, rows=FRAME[:2]), "") for name in STRATEGIES.split()),
    (classic(strategy="halving-letters", rows=FRAME[:2]), ""),
    (classic(strategy="random", rows=FRAME), CHOICE),
    (classic(strategy="last", rows=FRAME), ""),
    (classic(strategy="little-tree", rows=[]), ""),
    (classic(kind="nudge", rows=LATER), "next"),
    (classic(kind="nudge", rows=ATCH, level=3), "level next word"),
    (classic(kind="nudge", rows=ATCH, level=5), f"next {CHOICE}"),
    (classic(type="candidates", rows=FRAME), ""),
    (classic(type="candidates", rows=LATER, limit=2), ""),
    ({"type": "candidates", "rows": GUANO, "date": None}, "likely"),
    ({"type": "candidates", "rows": FRAME, "date": "2026-08-01"}, f"candidates {ODDS}"),
    (classic(type="check", word="match", rows=ATCH), ""),
    (classic(type="check", word="humph", rows=ATCH), ""),
    (classic(type="check", word="qqqqq", rows=ATCH), "slips"),
    (classic(type="check", word="candy", rows=["cecum:GBYBB"], hard=True), GRADES),
    (classic(type="review", rows=[*ATCH, "match:GGGGG"], hints=[2]), GRADES),
    (classic(type="review", rows=FRAME[:2]), GRADES),
    ({"kind": "first", "words": {"digest": MELON["digest"]}}, ""),
    ({"kind": "first", "words": MELON}, ODDS),
    ({"type": "candidates", "words": {"digest": MELON["digest"]}}, "chance spoiler"),
    ({"type": "candidates", "words": WEIGHED}, ODDS),
    ({"rows": ["кошка:BBGGG"], "words": RUSSIAN}, SEARCH),
    ({"type": "practice", "seed": "1", "guesses": ["lemon"], "words": MELON}, "words"),
    ({"type": "practice", "seed": "1", "guesses": ["melon"], "words": MELON}, "words"),
    ({"type": "practice", "seed": "1", "words": MELON, "lists": True}, ""),
    (classic(type="practice", seed="7", guesses=["later"], turns=1), ""),
    (classic(type="practice", seed="7", guesses=["qqqqq"]), ""),
    ({"type": "practice", "seed": "1", "guesses": ["melon", "lemon"], "words": MELON}, ""),
    (word_file("lemon, melon"), ""),
    (word_file("word,count\r\nLemon,1\r\nmelon,3\r\n", "utf-8-sig"), "weights"),
    (word_file("кошка\nмышка\n", "utf-16"), ""),
    (word_file('["lemon", "banana", "melon"]', length=5), ""),
    (word_file("árbol\nniños\n", lang="es"), ""),
    (word_file(""), ""),
    ({"type": "historyfile", "base64": "IzAgQ0lHQVI="}, ""),
    ({"type": "word", "word": "sushi", "date": "2026-08-01"}, "best_game meaning unknown_days"),
    (classic(type="rank", openers=["adieu"], top=1, sheet=True), RANKS),
    (classic(type="colours", rows=LATER), ""),
    (classic(type="review", share="⬛🟨⬛🟨🟨\n🟩🟩🟩🟩🟩", answer="frame"), f"{GRADES} could_be"),
    (classic(rows=MATCH, effort="deep"), SEARCH),
    (classic(type="candidates", rows=[*MATCH[:1], ["frame", ["BBBBB", "GGGGG"]]], limit=2), ""),
    (classic(rows=LATER, everyday=True, repeats="usual", listed_only=True), SEARCH),
    (
        {"type": "candidates", "rows": FRAME, "history": {"2021-06-19": "cigar"}},
        "candidates spoiler",
    ),
    ({"type": "journal_add", "rows": ["slate", "ankle"], "date": "2026-03-14"}, GRADES),
    ({"type": "journal_import", "base64": "IzE3Mjkgc2xhdGUgYW5rbGU="}, ""),
    ({"type": "journal_review", "journal": JOURNAL}, GRADES),
    ({"type": "stats", "journal": JOURNAL, "date": "2026-03-15"}, HABITS),
    ({"type": "journal_add", "rows": LATER}, ""),
    ("{", ""),
    ("[]", ""),
    ({"id": 3, "colour": "green"}, ""),
    ({"id": 4, "schema": 99}, ""),
    ({"type": "dance"}, ""),
    ({"kind": "fourth"}, ""),
    ({"game": "chess"}, ""),
    ({"lang": "tlh"}, ""),
    ({"strategy": "luck"}, ""),
    ({"strategy": "os:getcwd"}, ""),
    ({"hard": "yes"}, ""),
    ({"type": "check"}, ""),
    ({"date": "soon"}, ""),
    ({"turns": 21}, ""),
    ({"rows": ["later:BYBY"]}, ""),
    ({"rows": ["later:BYBYZ"]}, ""),
    ({"rows": ["geese:BBYBB"]}, ""),
    ({"id": "b", "rows": ["crane:GBBBB", "cloud:BBBBB"]}, ""),
    (classic(rows=["ankle:GGGGB"]), ""),
    (classic(rows=["later:GGGGG"]), ""),
    (classic(rows=FRAME, turns=4), ""),
]

_ATCH, _FRAME = " ".join(ATCH), " ".join(FRAME)
_SMALL = "--words words.txt"
# A command is pinned by its exit status and the lines that a pipe gets.
COMMANDS = [
    ("pattern later frame", ""),
    ("pattern speed erase --json", ""),
    ("hint later:BYBYY --kind second --game classic", ""),
    (f"hint {_ATCH} --game classic --effort proof --hard --json", TIES),
    (f"hint {_ATCH} --game classic --kind nudge --level 5 --json", f"next {CHOICE}"),
    ("hint --opener crane,moist --date 2026-08-01 --no-past-answers", ""),
    (f"hint {_FRAME} --game classic --strategy mine.py:last --reject frame", ""),
    ("hint --words words.txt --answers answers.txt --strategy tree --tree tree.json", ""),
    (f"candidates {_FRAME} --game classic", ""),
    ("candidates --words counts.csv --limit 2 --json", ""),
    (f"check match {_ATCH} --game classic --json", ""),
    (f"review {_ATCH} match:GGGGG --game classic --hinted 1 --json", GRADES),
    ("review later frame --share share.txt --game classic --json", GRADES),
    ("rank adieu --game classic --json", RANKS),
    ("word sushi --brief --date 2026-08-01 --json", "meaning unknown_days"),
    ("journal add slate ankle --date 2026-04-14 --hard --hinted 2 --json", GRADES),
    ("journal import games.csv --no-review --json", ""),
    ("stats --json", f"{HABITS} streak longest_streak pending"),
    ("history status --json", "missing"),
    ("history import days.csv --json", ""),
    ("history import clash.csv --json", ""),
    ("hint later:BYBY --json", ""),
    ("hint crane:GBBBB cloud:BBBBB --json", ""),
    ("hint --words nowhere.txt --json", ""),
    ("hint --colour --json", ""),
]

# The docs show these commands, but not what they print.
RUNS = [
    f"solve match {_SMALL} --strategy frequency --pool candidates --opener lemon",
    f"bench {_SMALL} --strategy entropy,last --targets answers.txt --last-turn share --jobs 1",
    "bench --strategy three-hints --from 2026-01-01 --to 2026-01-02 --json",
    f"tree {_SMALL} --strategy entropy -o new.json",
    f"tree {_SMALL} --check tree.json",
    f"tree {_SMALL} --play tree.json clamp:BBGGB",
    f"letters {_SMALL} --show pairs",
    "openings --search greedy --size 2 --game classic",
    "journal delete 2026-03-14",
]

_CLASSIC = "game='classic'"
CALLS = [
    ("pattern('later', 'frame')", ""),
    ("pattern(guess='árbol', answer='labor', lang='es')", ""),
    (f"hint({LATER}, 'second', {_CLASSIC})", ""),
    (f"hint(rows=[('later', 'BYBYY')], kind='third', hard=True, turns=6, {_CLASSIC})", CHOICE),
    (f"hint({ATCH}, effort='proof', timeout=60, {_CLASSIC})", TIES),
    (f"hint(opening=['crane'], {_CLASSIC}).word", ""),
    (f"hint({FRAME}, strategy='entropy', {_CLASSIC})", ""),
    (f"hint({FRAME}, strategy=lambda turn: max(turn.candidates), {_CLASSIC}).word", ""),
    (f"hint({GUANO}, date='2026-08-01', past_answers=False).word", ""),
    (f"hint({GUANO}, date=None).past_answers", ""),
    (f"candidates({ATCH}, rejected=['patch'], {_CLASSIC})", ""),
    ("candidates(words={'lemon': 1, 'melon': 3})", ""),
    ("candidates(words=['lemon', 'melon', 'banana'], length=5, lang='en')", ""),
    (f"nudge({ATCH}, 1, {_CLASSIC})", "next"),
    (f"nudge({ATCH}, level=5, {_CLASSIC})", f"next {CHOICE}"),
    (f"check('match', {ATCH}, {_CLASSIC})", ""),
    (f"review({[*ATCH, 'match:GGGGG']}, hints=[1], {_CLASSIC})", GRADES),
    (f"review(['later', 'frame'], share='⬛🟨⬛🟨🟨\\n🟩🟩🟩🟩🟩', {_CLASSIC})", GRADES),
    (f"solve('frame', 'three-hints', sequence=['first'], {_CLASSIC}).rows[1].guess", ""),
    (f"solve('frame', strategy='entropy', opener='later,sonic', {_CLASSIC}).rows[1].guess", ""),
    (f"solve('frame', 'random', seed=1, filters='green', {_CLASSIC}).rows[0].guess", "gives"),
    (f"bench('three-hints', targets=['frame', 'match'], jobs=1, {_CLASSIC}).wins", ""),
    (f"rank(['salet'], top=1, {_CLASSIC}).best.word", ""),
    ("word('sushi', brief=True).everyday", ""),
    ("journal_add(['slate', 'clone', 'ankle'], date='2026-03-14').added", ""),
    (f"stats({JOURNAL}, date='2026-03-15').streak", ""),
    ("hint(['later:BYBY'])", ""),
    ("hint(['geese:BBYBB'])", ""),
    ("hint(kind='fourth')", ""),
    ("candidates(game='chess')", ""),
    ("solve('frame', 'luck')", ""),
]


def over_socket(port):
    with connect(f"ws://127.0.0.1:{port}/", proxy=None) as link:
        for request, _ in REQUESTS:
            link.send(as_text(request))
            yield json.loads(link.recv(120))


def by_command(user, line):
    done = user.run(*shlex.split(line))
    output = list(map(json.loads if "--json" in line else str, done.stdout.splitlines()))
    return {"status": done.returncode, "output": output}


def by_call(call):
    import hintsmith

    try:
        result = eval(f"hintsmith.{call}")
    except hintsmith.HintsmithError as error:
        fields = {"code": error.code, "message": error.message, "details": error.details}
        kinds = (hintsmith.InputError, hintsmith.NoFitError, ValueError)
        return {"raises": [kind.__name__ for kind in kinds if isinstance(error, kind)], **fields}
    return json.loads(json.dumps({"gives": result}, default=_fields))


def _fields(result):
    return {field.name: getattr(result, field.name) for field in dataclasses.fields(result)}
