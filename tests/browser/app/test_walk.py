"""Whatever a careless player does in Solve, what is kept follows from the boards as they stand."""

import datetime
import os
import random
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from tests.plain import colour

WORDS = ["crane", "later", "grace", "frame"]
DAYS = [str(datetime.date(2024, 3, day)) for day in range(1, 29)]
SEEDS = range(int(os.environ.get("HINTSMITH_WALKS", "1")))
STEPS = 30
ROWS = """(rows) => rows.map((row) => [
    row.textContent.toLowerCase(),
    [...row.children].map((tile) => tile.dataset.mark).join(""),
])"""


@dataclass
class Board:
    """A game as the player saw it last."""

    date: str | None
    rows: list = field(default_factory=list)
    hinted: set = field(default_factory=set)  # the guesses before each hint

    @property
    def guesses(self):
        return tuple(guess for guess, _ in self.rows)

    @property
    def over(self):
        return bool(self.rows) and self.rows[-1][1] == "GGGGG"

    @property
    def won(self):
        """All green, and every other row has the colours that this answer gives it."""
        answer = self.over and self.guesses[-1]
        return self.over and all(colour(guess, answer) == pattern for guess, pattern in self.rows)

    @property
    def hints(self):
        return [at + 1 for at in range(len(self.rows)) if self.guesses[:at] in self.hinted]


class Walk:
    def __init__(self, tab, seed):
        self.tab, self.random = tab, random.Random(seed)
        self.days = self.random.sample(DAYS, len(DAYS))
        self.boards = [Board(str(datetime.date.today()))]

    @property
    def board(self):
        return self.boards[-1]

    def step(self):
        playing = [self.guess, self.win, self.win, self.hint] if not self.board.over else []
        others = [self.tap, self.undo, self.new_game, self.change_date, self.reload]
        act = self.random.choice([self.undo] if len(self.board.rows) > 4 else playing * 2 + others)
        act()
        self.board.rows = self.tab.played.evaluate_all(ROWS)
        print(act.__name__, self.board)  # shown if the test fails

    def erase(self):
        for _ in self.tab.current.text_content():
            self.tab.page.keyboard.press("Backspace")

    def enter(self, word, pattern):
        """At a desk, where a digit gives that tile its next colour."""
        self.erase()
        self.tab.page.keyboard.type(word)
        ((_, shown),) = self.tab.current.evaluate_all(ROWS)
        taps = [
            "BYG".index(mark) - "BYG".index(was) for mark, was in zip(pattern, shown, strict=True)
        ]
        self.tab.page.keyboard.type(
            "".join(str(at) * (count % 3) for at, count in enumerate(taps, 1)) + "\n"
        )

    def guess(self):
        word = self.random.choice(WORDS)
        self.enter(word, colour(word, "frame"))

    def win(self):
        """Sometimes with a word that only seems to win."""
        self.enter(self.random.choice(["frame", "frame", "crane"]), "GGGGG")

    def hint(self):
        """Colours that fit no word would get none."""
        if all(colour(guess, "frame") == pattern for guess, pattern in self.board.rows):
            self.erase()
            self.tab.hint("First")
            self.board.hinted.add(self.board.guesses)

    def tap(self):
        tiles = self.tab.page.locator("button.tile")
        if tiles.count():
            tile = tiles.nth(self.random.randrange(tiles.count()))
            for _ in range(self.random.choice([1, 3])):
                tile.tap()

    def undo(self):
        self.tab.tap("Undo")

    def new_game(self):
        """Each has a day of its own, so that no game corrects another."""
        self.tab.begin(lambda: self.tab.tap("New game"))
        self.boards.append(Board(None))
        self.change_date()

    def change_date(self):
        day = self.days.pop()
        if self.board.over:
            self.tab.begin(lambda: self.tab.choose(date=day))
            self.boards.append(Board(day))
        else:
            self.tab.choose(date=day)
            self.board.date = day
        expect(self.tab.page.locator("#setup")).to_have_text(f"{int(day[-2:])} Mar 2024")

    def reload(self):
        self.tab.page.reload()
        self.tab.panel.wait_for()


@pytest.mark.parametrize("seed", SEEDS)
def test_journal_past_answers_and_share_text_follow_from_the_boards(visit, seed):
    tab = visit("#solve")
    tab.panel.wait_for()
    walk = Walk(tab, seed)
    for _ in range(STEPS):
        walk.step()
    while not walk.board.won:
        (walk.new_game if walk.board.rows else walk.win)()
        walk.board.rows = tab.played.evaluate_all(ROWS)

    won = [board for board in walk.boards if board.won]
    games = sorted((board.date, board.rows, board.hints) for board in won)
    tab.expect_kept(games, {board.date: board.guesses[-1] for board in won})
    hints = len(walk.board.hints)
    used = f"a hint on {hints} row" if hints else "no hint used"
    assert f"Hintsmith {len(walk.board.rows)}/6 · {used}" in tab.share_text()
