"""Random games, written in random forms of table, import as exactly those games or not at all."""

import csv
import datetime
import io
import json
import random

from tests.journal.imports import imported
from tests.plain import colour

WORDS = [
    "slate",
    "clone",
    "ankle",
    "crane",
    "grade",
    "later",
    "brave",
    "crave",
    "frame",
    "drape",
    "grace",
    "stare",
    "cloud",
    "flood",
    "blood",
    "raise",
    "inlet",
    "mound",
    "sound",
    "robin",
    "happy",
    "lucky",
    "total",
    "guess",
    "first",
    "score",
    "false",
    "march",
    "words",
    "tries",
]
FILES = 300
RESULTS = [  # a heading, and what it says of a win in n guesses and of a loss
    *(("result", "W", "L"), ("Won?", "Y", "N"), ("solved", "TRUE", "FALSE"), ("won", "1", "0")),
    *(("tries", "{n}", "X"), ("score", "{n}/6", "X/6"), ("Attempts", "{n}", "7")),
    *(("status", "WIN", "FAIL"), ("lost", "", "x"), ("Ergebnis", "gewonnen", "verloren")),
    *(("Tulos", "voitto", "tappio"), ("", "👍", "👎"), ("done", "yes", "")),
]
EXTRAS = [
    *(("player", ["Robin"]), ("name", ["sally"]), ("mood", ["happy", "tired", "lucky"])),
    *(("notes", ["", "tough, but fair", "great start", "#1 so far"]), ("vibe", ["happy", "angry"])),
    *(("time", ["8:15", "21:40"]), ("rating", ["1", "3", "5"]), ("Best word", WORDS)),
]
GUESS_HEADINGS = ["Guess {}", "try_{}", "Word #{}", "{}", "Versuch {}", "Arvaus {}"]
DAYS = ["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%y", "%B %d, %Y", "%y-%m-%d", "%Y-%m-%d 08:15"]
SQUARES = str.maketrans("GYB", "🟩🟨⬛")


def random_games(rng):
    first = datetime.date(2026, 1, 1) + datetime.timedelta(rng.randrange(200))
    for offset in sorted(rng.sample(range(30), rng.randint(2, 12))):
        won = rng.random() < 0.8
        words = rng.sample(WORDS, rng.choice([1, 2, 3, 3, 4, 4, 4, 5, 5, 6]) if won else 7)
        yield first + datetime.timedelta(offset), words[:6], words[-1]


def random_columns(rng, has_losses):
    """(heading, a function from a game to its cell) for all but the guesses and the day."""
    columns = [
        (heading, lambda *_, values=values: rng.choice(values))
        for heading, values in rng.sample(EXTRAS, rng.randint(0, 2))
    ]
    if has_answer := rng.random() < 0.7:
        heading = rng.choice(["answer", "Solution", "Word of the day", "Lösungswort", "Vastaus"])
        columns.append((heading, lambda words, answer: answer))
    if rng.random() < 0.6 or (has_losses and not has_answer):
        heading, win, loss = rng.choice(RESULTS)
        columns.append((heading, lambda w, answer: (win if answer in w else loss).format(n=len(w))))
    return columns


def random_table(rng, games):
    """The header and the rows; and whether they have the days."""
    form, day_style = rng.choice(["cell", "columns", "rows"]), rng.choice([*DAYS, "number", None])
    columns = random_columns(rng, any(answer not in words for _, words, answer in games))
    has_colours, shown = rng.random() < 0.3, rng.choice([str, lambda text: text.translate(SQUARES)])
    heading, joint, case = (
        rng.choice(GUESS_HEADINGS),
        rng.choice(" ,>"),
        rng.choice([str, str.upper]),
    )
    rows = []
    for day, words, answer in games:
        row = {name: cell(words, answer) for name, cell in columns}
        if day_style == "number":
            row["Wordle #"] = str((day - datetime.date(2021, 6, 19)).days)
        elif day_style:
            row["date"] = day.strftime(day_style)
        patterns = [shown(colour(word, answer)) for word in words]
        if form == "rows":
            played = [
                ({"turn": str(turn), "guess": case(word)}, pattern)
                for turn, (word, pattern) in enumerate(zip(words, patterns, strict=True), 1)
            ]
        elif form == "cell":
            played = [({"guesses": case(joint.join(words))}, " ".join(patterns))]
        else:
            padded = enumerate([*map(case, words), *[""] * 5][:6], 1)
            played = [({heading.format(at): word for at, word in padded}, " ".join(patterns))]
        rows += [row | cells | ({"grid": grid} if has_colours else {}) for cells, grid in played]
    header = rng.sample(list(rows[0]), len(rows[0]))
    return header, rows[:: rng.choice([1, -1])], bool(day_style)


def written(rng, header, rows):
    if rng.random() < 0.2:
        return json.dumps([{name: row[name] for name in header} for row in rows])
    text = io.StringIO()
    writer = csv.writer(text, delimiter=rng.choice(",;\t|"))
    if rng.random() < 0.2:
        writer.writerows([["My daily games"], []])
    writer.writerows([header, *([row[name] for name in header] for row in rows)])
    if rng.random() < 0.2:
        writer.writerow([rng.choice(["Total", "TOTAL", "Average"]), len(rows)])
    return text.getvalue()


def test_a_table_gives_its_games_or_a_message():
    read = 0
    for seed in range(FILES):
        rng = random.Random(seed)
        games = list(random_games(rng))
        header, rows, has_days = random_table(rng, games)
        if not isinstance(found := imported(text := written(rng, header, rows)), str):
            read += 1
            true = {(str(d) if has_days else None, *w, answer in w) for d, w, answer in games}
            assert {(day, *words, won) for day, words, won in found} == true, text
    assert read > 0.65 * FILES
