"""The likeliest game that a picture shows, and the tiles on which a close rival differs."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from hintsmith.errors import NoFitError
from hintsmith.game.game import Game
from hintsmith.rules.board import Row
from hintsmith.rules.clues import Clues
from hintsmith.rules.contradictions import check_rows
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.patterns import GREEN
from hintsmith.rules.repeats import REPEATS
from hintsmith.screenshots.letters import Word

MARGIN = 4.5  # a rival that costs less than this much more leaves a doubt
NO_ANSWER = 4.0  # the cost of colours that keep the rules, but fit no word of the list
_OTHER_RULE = 5.0  # of those that need a home-made game's rule for repeated letters
BROKEN = 14.0  # and of those that no game gives
_KEPT = 30

Place = tuple[int, int, int]  # a board, a row and a tile, counted from 0


class Choice(NamedTuple):
    """One way to read a row."""

    cost: float
    word: Word
    patterns: tuple[str | None, ...]  # for each board; None where it has no such row


class Story(NamedTuple):
    """One way to read some of the rows."""

    cost: float  # with the strain
    strain: float  # what the rules hold against it
    rows: dict[int, Choice]


class Judge:
    """Holds the rows of one board against the rules and the word list."""

    def __init__(self, game: Game | None) -> None:
        self._game = game
        self.strain = cache(self._strain)

    def _strain(self, rows: tuple[Row, ...]) -> float:
        if any(_is_win(row) for row in rows[:-1]):
            return BROKEN
        length, won = len(rows[0].pattern), _is_win(rows[-1])
        try:
            check_rows(rows, length, UNFOLDED)
        except NoFitError:
            return _OTHER_RULE if self._fits_another_rule(rows) else BROKEN
        if won or not self._game or self._game.lexicon.fitting(Clues.of(rows, length)).any():
            return 0
        return _OTHER_RULE - 0.5 if self._fits_another_rule(rows) else NO_ANSWER

    def _fits_another_rule(self, rows: tuple[Row, ...]) -> bool:
        for rule in list(REPEATS.values())[1:]:
            answers = [rows[-1].guess] if _is_win(rows[-1]) else []
            if self._game and not answers:
                lexicon = self._game.lexicon
                fitting = lexicon.fitting(Clues.of(rows, lexicon.length, rule)).nonzero()[0]
                answers = [lexicon.words[word] for word in fitting[:50]]
            for answer in answers:
                if all(Row.played(row.guess, answer, rule) == row for row in rows):
                    return True
        return False


def _is_win(row: Row) -> bool:
    return set(row.pattern) == {GREEN}


def rows_of(chosen: dict[int, Choice], board: int) -> tuple[Row, ...]:
    """One board's rows, in order."""
    return tuple(
        Row("".join(choice.word), pattern)
        for _, choice in sorted(chosen.items())
        if (pattern := choice.patterns[board])
    )


def stories(
    choices: Mapping[int, Sequence[Choice]], judge: Judge, start: float, limit: float
) -> list[Story]:
    """The cheapest ways to read all the rows, best first. Each row's choices come best first.

    Every story costs at least `start`, and none that costs `limit` is followed up.
    """
    told = [Story(start, 0, {})]
    # The clear rows go first, so that the rules can thin out the choices of the others.
    for row in sorted(choices, key=lambda row: (_rivals(choices[row]), -row)):
        longer: list[Story] = []
        best = limit
        for story in told:
            for choice in choices[row]:
                if story.cost + choice.cost > min(limit, best + 2 * MARGIN):
                    break
                chosen = story.rows | {row: choice}
                boards = (rows_of(chosen, board) for board in range(len(choice.patterns)))
                strain = sum(judge.strain(rows) for rows in boards if rows)
                cost = story.cost - story.strain + choice.cost + strain
                longer.append(Story(cost, strain, chosen))
                best = min(best, cost)
        told = sorted(longer, key=lambda story: story.cost)[:_KEPT]
    return told


def _rivals(choices: Sequence[Choice]) -> int:
    return sum(choice.cost < choices[0].cost + MARGIN for choice in choices)


def disputed(told: Sequence[Story]) -> set[Place]:
    """The tiles on which a story within the margin differs from the first."""
    best, tiles = told[0], set()
    for rival in told[1:]:
        if rival.cost < best.cost + MARGIN:
            for row, ours in best.rows.items():
                theirs = rival.rows[row]
                for board, (one, other) in enumerate(
                    zip(ours.patterns, theirs.patterns, strict=True)
                ):
                    tiles |= {
                        (board, row, tile)
                        for tile, letter in enumerate(ours.word)
                        if one and other and (letter, one[tile]) != (theirs.word[tile], other[tile])
                    }
    return tiles
