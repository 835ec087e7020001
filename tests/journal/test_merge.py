"""A later word on a game corrects it, and nothing else does."""

import base64
import json

import pytest

from hintsmith.answer.job import reply_to
from hintsmith.library.options import LOCAL
from hintsmith.rules.patterns import colour

DAY, SIX = "2026-03-15", "later brave crave frame drape grace"


class Browser:
    """Stores what each reply says and no more, and sends its games in the order of their ids."""

    def __init__(self, *games):
        self.stored = {}
        self.load(json.dumps({"format": "hintsmith-journal", "version": 1, "games": games}))

    @property
    def games(self):
        return [self.stored[id] for id in sorted(self.stored)]

    def ask(self, type, **fields):
        message = json.dumps({"type": type, "journal": self.games, **fields})
        return json.loads(reply_to(message, LOCAL))

    def keep(self, type, **fields):
        self.reply = reply = self.ask(type, **fields)
        self.stored |= {game["id"]: game for game in reply["games"]}
        for id in reply["replaced"]:
            del self.stored[id]
        return reply["added"], reply["updated"], reply["known"]

    def add(self, words, **fields):
        return self.keep("journal_add", **{"rows": [words], "date": DAY} | fields)

    def load(self, text):
        return self.keep("journal_import", base64=base64.b64encode(text.encode()).decode())

    def export(self):
        return json.dumps({"format": "hintsmith-journal", "version": 2, "games": self.games})


ADDED, UPDATED, KNOWN = (1, 0, 0), (0, 1, 0), (0, 0, 1)


def kept(words, date=DAY, **fields):
    """A game as a version that checked nothing kept it: the last word won."""
    rows = [[word, colour(word, words.split()[-1])] for word in words.split()]
    return {"date": date, "rows": rows, "reviewed": True, "score": 100, **fields}


@pytest.mark.parametrize("by", ["add", "table"])
def test_a_false_win_is_corrected_and_stays_corrected(by):
    browser = Browser(kept(SIX))
    backup = browser.export()
    if by == "add":
        assert browser.add(SIX, answer="grade") == UPDATED
    else:
        assert browser.load(f"date,guesses,answer\n{DAY},{SIX},grade") == UPDATED
    [lost] = browser.games
    assert (lost["won"], lost["answer"]) == (False, "grade")
    assert lost["score"] != 100

    assert browser.load(backup) == browser.load(f"{DAY},{SIX}") == KNOWN
    assert "stays a lost game" in browser.reply["notes"][0]
    assert browser.games == [lost]
    other = Browser(kept(SIX))
    assert other.load(browser.export()) == UPDATED
    assert other.games == [lost]


@pytest.mark.parametrize(
    "old",
    [
        kept("later barve grade"),
        kept("later brave"),
        kept("later brave grade lucky"),
        kept("later brave grade", date=None),
    ],
)
def test_a_mended_game_takes_the_place_of_its_mistold_self(old):
    browser = Browser(old | {"hints": [1]})
    assert browser.load(f"{DAY},later brave grade") == UPDATED
    [game] = browser.games
    assert (game["id"], game["hints"]) == (f"{DAY}:later-brave-grade", [1])
    assert "takes the place of" in browser.reply["notes"][0]


def test_another_game_of_the_day_replaces_nothing():
    browser = Browser(kept("later brave grade"), kept("crane"), kept("later", practice=True))
    assert browser.load(f"{DAY},later crave grade") == ADDED
    assert "another answer" in browser.reply["notes"][0]
    assert len(browser.games) == 4


def test_what_is_stated_corrects_and_what_is_left_out_stays():
    browser = Browser()
    assert browser.add("brave grade", hard=True, hints=[2]) == ADDED
    assert browser.add("brave grade") == KNOWN
    assert (browser.reply["games"], browser.reply["entry_id"]) == ([], f"{DAY}:brave-grade")
    assert browser.add("brave grade", hints=[]) == UPDATED
    [game] = browser.games
    assert (game["hard"], game["hints"], game["reviewed"]) == (True, [], True)
    assert browser.add("brave grade", hard=False) == UPDATED


def test_a_day_s_first_game_is_the_one_played_first():
    browser = Browser()
    browser.add(SIX, answer="grade")
    browser.add("grade")  # it comes first by spelling
    copy = Browser()
    copy.load(browser.export())
    assert copy.games == browser.games
    assert browser.ask("stats", date=DAY)["streak"] == 0
